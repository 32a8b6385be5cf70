#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>
#include <thread>

#include "common/process.hpp"
#include "server/net/tcp_port.hpp"
#include "server/net/udp_port.hpp"

namespace physroom::net {
namespace {

asio::ip::address address_to_bind(asio::io_context& io, const std::optional<std::string>& host) {
  asio::error_code error;
  if (!host) {
    asio::ip::tcp::socket(io).open(asio::ip::tcp::v6(), error);
    return error ? asio::ip::address(asio::ip::address_v4::any()) : asio::ip::address_v6::any();
  }
  const auto found = asio::ip::tcp::resolver(io).resolve(*host, "0", asio::ip::resolver_base::passive, error);
  if (error) throw std::runtime_error(fmt::format("cannot listen on {}: {}", *host, error.message()));
  return found.begin()->endpoint().address();
}

class Server final : rooms::Outlet {
 public:
  Server(asio::io_context& io, rooms::LabConfig config, const Tls& tls)
      : io_(io),
        lab_(std::move(config), *this, Clock::now()),
        tcp_(io, lab_, tls),
        udp_(io, lab_),
        ticker_(io),
        signals_(io, SIGINT, SIGTERM) {}

  Address listen(const asio::ip::address& address, std::uint16_t port) {
    // A port that the system picks for TCP may be taken for UDP.
    for (int tries_left = port == 0 ? 20 : 1;;) {
      try {
        const auto bound = tcp_.bind({address, port});
        udp_.bind({address, bound});
        return {address.to_string(), bound};
      } catch (const std::system_error& error) {
        if (--tries_left > 0) continue;
        const bool in_use = error.code() == asio::error::address_in_use;
        throw std::runtime_error(
            fmt::format("cannot listen on {}: {}", to_string(Address{address.to_string(), port}),
                        in_use ? "the port is in use; stop the other program, or choose another --port"
                               : error.code().message()));
      }
    }
  }

  // The tick is looked for after every event, so that no queue of them can keep it waiting.
  void run() {
    tcp_.start();
    udp_.start();
    wake_for_ticks();
    signals_.async_wait([this](asio::error_code, int) { stop(); });
    while (io_.run_one() > 0) {
      do {
        tick_if_due();
      } while (io_.poll_one() > 0);
      nap_if_busy();
    }
  }

 private:
  void wake_for_ticks() {
    ticker_.expires_at(lab_.next_tick());
    ticker_.async_wait([this](asio::error_code) {
      tick_if_due();
      if (!stopping_) wake_for_ticks();
    });
  }

  void tick_if_due() {
    if (stopping_ || Clock::now() < lab_.next_tick()) return;
    udp_.receive();
    datagrams_last_tick_ = udp_.take_count();
    lab_.advance(Clock::now());
  }

  // Waking up costs more than reading an input, and inputs only act at the tick, so when there are many they
  // are left to gather. A flood is read as it comes, or it would crowd them out of the socket's buffer.
  void nap_if_busy() {
    constexpr std::size_t many = 16;
    constexpr std::size_t flood = 800;
    if (datagrams_last_tick_ >= many && datagrams_last_tick_ < flood && !stopping_)
      std::this_thread::sleep_until(std::min(Clock::now() + 3ms, lab_.next_tick()));
  }

  // The event loop ends by itself once the farewells have gone out.
  void stop() {
    spdlog::info("stopping");
    stopping_ = true;
    ticker_.cancel();
    tcp_.stop();
    udp_.stop();
    lab_.shut_down();
  }

  void send(rooms::ConnectionId id, ByteView bytes) override { tcp_.send(id, bytes); }
  void send_datagram(const rooms::Peer& peer, ByteView bytes) override { udp_.send(peer, bytes); }
  void flush() override { udp_.flush(); }
  void close(rooms::ConnectionId id) override { tcp_.close(id); }

  asio::io_context& io_;
  rooms::Lab lab_;
  TcpPort tcp_;
  UdpPort udp_;
  asio::steady_timer ticker_;
  asio::signal_set signals_;
  bool stopping_ = false;
  std::size_t datagrams_last_tick_ = 0;
};

}  // namespace

void serve(const ListenOn& where, rooms::LabConfig config,
           const std::function<void(const Address&)>& listening) {
  if (raise_descriptor_limit() <= protocol::max_viewers)
    spdlog::warn("the limit on open files is too low for {} viewers", protocol::max_viewers);
  asio::io_context io(1);
  config.needs_tls = where.tls != nullptr;
  config.stopwatch = [] { return Clock::now().time_since_epoch(); };
  Server server(io, std::move(config), where.tls);
  listening(server.listen(address_to_bind(io, where.host), where.port));
  server.run();
}

}  // namespace physroom::net
