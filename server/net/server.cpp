#include "server/net/server.hpp"

#include <spdlog/spdlog.h>
#include <sys/resource.h>

#include <asio/io_context.hpp>
#include <asio/signal_set.hpp>

#include "server/net/tcp_port.hpp"
#include "server/net/udp_port.hpp"

namespace physroom::net {
namespace {

void raise_descriptor_limit() {
  rlimit limit{};
  getrlimit(RLIMIT_NOFILE, &limit);
  limit.rlim_cur = limit.rlim_max;
  if (setrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur <= protocol::max_viewers) {
    spdlog::warn("the limit on open files is too low for {} viewers", protocol::max_viewers);
  }
}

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
  Server(asio::io_context& io, rooms::LabConfig config)
      : lab_(std::move(config), *this, Clock::now()),
        tcp_(io, lab_),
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

  void start() {
    tcp_.start();
    udp_.start();
    await_tick();
    signals_.async_wait([this](asio::error_code, int) { stop(); });
  }

 private:
  void await_tick() {
    ticker_.expires_at(lab_.next_tick());
    ticker_.async_wait([this](asio::error_code) {
      if (stopping_) return;
      lab_.advance(Clock::now());
      await_tick();
    });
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
  void close(rooms::ConnectionId id) override { tcp_.close(id); }

  rooms::Lab lab_;
  TcpPort tcp_;
  UdpPort udp_;
  asio::steady_timer ticker_;
  asio::signal_set signals_;
  bool stopping_ = false;
};

}  // namespace

void serve(const ListenOn& where, rooms::LabConfig config,
           const std::function<void(const Address&)>& listening) {
  raise_descriptor_limit();
  asio::io_context io(1);
  Server server(io, std::move(config));
  listening(server.listen(address_to_bind(io, where.host), where.port));
  server.start();
  io.run();
}

}  // namespace physroom::net
