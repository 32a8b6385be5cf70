#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <thread>

#include "common/process.hpp"
#include "server/net/tcp_port.hpp"
#include "server/net/udp_port.hpp"
#include "server/web/http_server.hpp"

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

[[noreturn]] void cannot_listen(const asio::ip::address& address, std::uint16_t port, std::string_view flag,
                                const std::system_error& error) {
  throw std::runtime_error(
      fmt::format("cannot listen on {}: {}", to_string(Address{address.to_string(), port}),
                  error.code() == asio::error::address_in_use
                      ? fmt::format("the port is in use; stop the other program, or choose another {}", flag)
                      : error.code().message()));
}

class Server final : server::Sender {
 public:
  Server(asio::io_context& io, server::CoreConfig config, web::Config web, const Tls& tls)
      : io_(io),
        core_(woken_by_database(std::move(config)), *this, Clock::now()),
        http_(std::move(web), core_,
              {.send = [this](server::ConnectionId id, ByteView bytes) { web_.send(id, bytes); },
               .close = [this](server::ConnectionId id) { web_.close(id); },
               .await_drain = [this](server::ConnectionId id) { web_.await_drain(id); }}),
        tcp_(io, core_, tls, last_id_, spdlog::level::info),
        web_(io, http_, tls, last_id_, spdlog::level::debug),
        udp_(io, core_),
        ticker_(io),
        signals_(io, SIGINT, SIGTERM) {}

  void listen(const ListenOn& where, const Listening& listening) {
    const auto address = address_to_bind(io_, where.host);
    const auto port = bind_main(address, where.port);
    const auto web_port = bind_web(address, where.web_port.value_or(where.port == 0 ? 0 : default_web_port));
    core_.hosting().links = listening({{address.to_string(), port}, {address.to_string(), web_port}});
  }

  // The tick is looked for after every event, so that no queue of them can keep it waiting.
  void run() {
    tcp_.start();
    web_.start();
    udp_.start();
    wake_for_ticks();
    signals_.async_wait([this](asio::error_code, int) { stop(); });
    while (io_.run_one() > 0) {
      do {
        tick_if_due();
      } while (io_.poll_one() > 0);
      sleep_if_busy();
    }
  }

 private:
  server::CoreConfig woken_by_database(server::CoreConfig config) {
    config.storage.wake = [this] { asio::post(io_, [this] { core_.collect_prompt_reads(); }); };
    return config;
  }

  std::uint16_t bind_main(const asio::ip::address& address, std::uint16_t port) {
    // A port that the system picks for TCP may be taken for UDP.
    for (int tries_left = port == 0 ? 20 : 1;;) {
      try {
        const auto bound = tcp_.bind({address, port});
        udp_.bind({address, bound});
        return bound;
      } catch (const std::system_error& error) {
        if (--tries_left == 0) cannot_listen(address, port, "--port", error);
      }
    }
  }

  std::uint16_t bind_web(const asio::ip::address& address, std::uint16_t port) {
    try {
      return web_.bind({address, port});
    } catch (const std::system_error& error) {
      cannot_listen(address, port, "--web-port", error);
    }
  }

  void wake_for_ticks() {
    ticker_.expires_at(core_.next_tick());
    ticker_.async_wait([this](asio::error_code) {
      tick_if_due();
      if (!stopping_) wake_for_ticks();
    });
  }

  void tick_if_due() {
    if (stopping_ || Clock::now() < core_.next_tick()) return;
    udp_.receive();
    inputs_last_tick_ = udp_.take_count() + tcp_.take_read_count() + web_.take_read_count();
    core_.advance(Clock::now());
    http_.advance(Clock::now());
  }

  // Waking up costs more than reading an input, and inputs only act at the next tick. So when many are
  // coming, the loop sleeps and reads them in batches. It does not sleep in a flood, which would fill the
  // socket's buffer and crowd them out.
  void sleep_if_busy() {
    constexpr std::size_t many = 16;
    constexpr std::size_t flood = 800;
    if (inputs_last_tick_ >= many && inputs_last_tick_ < flood && !stopping_)
      std::this_thread::sleep_until(std::min(Clock::now() + 3ms, core_.next_tick()));
  }

  // The event loop ends by itself once the farewells have gone out.
  void stop() {
    spdlog::info("stopping");
    stopping_ = true;
    ticker_.cancel();
    tcp_.stop();
    web_.stop();
    udp_.stop();
    http_.shut_down();
    core_.shut_down();
  }

  void send(server::ConnectionId id, ByteView bytes) override {
    if (!http_.send(id, bytes)) tcp_.send(id, bytes);
  }
  void send_datagram(const server::Peer& peer, ByteView bytes) override { udp_.send(peer, bytes); }
  void await_drain(server::ConnectionId id) override { (web_.has(id) ? web_ : tcp_).await_drain(id); }
  void flush() override { udp_.flush(); }
  void close(server::ConnectionId id) override {
    if (!http_.close(id)) tcp_.close(id);
  }

  asio::io_context& io_;
  server::ServerCore core_;
  web::HttpServer http_;
  std::uint64_t last_id_ = 0;
  TcpPort tcp_;
  TcpPort web_;
  UdpPort udp_;
  asio::steady_timer ticker_;
  asio::signal_set signals_;
  bool stopping_ = false;
  std::size_t inputs_last_tick_ = 0;
};

}  // namespace

void serve(const ListenOn& where, server::CoreConfig config, web::Config web, const Listening& listening) {
  if (raise_descriptor_limit() <= protocol::max_viewers)
    spdlog::warn("the limit on open files is too low for {} viewers", protocol::max_viewers);
  asio::io_context io(1);
  config.needs_tls = web.needs_tls = where.tls != nullptr;
  config.stopwatch = [] { return Clock::now().time_since_epoch(); };
  Server server(io, std::move(config), std::move(web), where.tls);
  server.listen(where, listening);
  server.run();
}

}  // namespace physroom::net
