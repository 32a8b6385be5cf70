#include "server/net/server.hpp"

#include <spdlog/spdlog.h>

#include <asio/io_context.hpp>
#include <asio/post.hpp>
#include <asio/signal_set.hpp>
#include <thread>

#include "common/platform/program.hpp"
#include "server/net/host_monitor.hpp"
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

/// Gives the port that `bind` took.
std::uint16_t bind_port(const ListenOn& where, const asio::ip::address& address, std::uint16_t wanted,
                        std::string_view flag, const std::function<std::uint16_t(std::uint16_t)>& bind) {
  // Each try at 0 gets another port, and one that is free for TCP may be taken for UDP. A port that moves
  // goes up by two, past the other one, so that the link is likely to be the same tomorrow.
  constexpr int most_tries = 20;
  for (int tries = 0;; ++tries) {
    const int moved = wanted + 2 * tries;
    const auto port =
        static_cast<std::uint16_t>(wanted == 0 || tries > most_tries / 2 || moved > UINT16_MAX ? 0 : moved);
    try {
      return bind(port);
    } catch (const std::system_error& error) {
      if ((wanted == 0 || where.may_move) && tries < most_tries) continue;
      throw std::runtime_error(fmt::format(
          "cannot listen on {}: {}", to_string(Address{address.to_string(), wanted}),
          error.code() == asio::error::address_in_use
              ? fmt::format("the port is in use; stop the other program, or choose another {}", flag)
              : error.code().message()));
    }
  }
}

class Server final : server::Sender {
 public:
  Server(asio::io_context& io, server::CoreConfig config, web::Config web, const Tls& tls,
         std::size_t most_sockets)
      : io_(io),
        core_(woken_by_database(std::move(config)), *this, Clock::now()),
        http_(std::move(web), core_,
              {.send = [this](server::ConnectionId id, ByteView bytes) { web_.send(id, bytes); },
               .close = [this](server::ConnectionId id) { web_.close(id); },
               .await_drain = [this](server::ConnectionId id) { web_.await_drain(id); }}),
        sockets_{most_sockets,
                 [this] {
                   if (!http_.shed(Clock::now())) core_.shed_pending(Clock::now());
                 }},
        tcp_(io, core_, tls, sockets_, spdlog::level::info),
        web_(io, http_, tls, sockets_, spdlog::level::debug),
        udp_(io, core_),
        ticker_(io),
        signals_(io, SIGINT, SIGTERM) {}

  void listen(const ListenOn& where, const Host& host) {
    const auto address = address_to_bind(io_, where.host);
    const auto port = bind_port(where, address, where.port, "--port", [&](std::uint16_t wanted) {
      const auto bound = tcp_.bind({address, wanted});
      udp_.bind({address, bound});
      return bound;
    });
    const auto web_port =
        bind_port(where, address, where.web_port.value_or(where.port == 0 ? 0 : default_web_port),
                  "--web-port", [&](std::uint16_t wanted) { return web_.bind({address, wanted}); });
    const Bound bound{{address.to_string(), port}, {address.to_string(), web_port}};
    core_.hosting().links = host.links(bound);
    if (host.is_personal) core_.hosting().stop = [this] { asio::post(io_, [this] { signals_.cancel(); }); };
    host.listening(bound);
    monitor_ = std::make_unique<HostMonitor>(
        [this, &host, bound] {
          asio::post(io_, [this, links = host.links(bound)] { update_hosting(links); });
        },
        host.is_personal);
  }

  // The tick is looked for after every event, so that no queue of them can keep it waiting.
  void run() {
    tcp_.start();
    web_.start();
    udp_.start();
    wake_for_ticks();
    // The teacher's order to stop cancels this wait, which has the same effect as a signal.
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

  void update_hosting(const std::vector<std::string>& links) {
    auto& hosting = core_.hosting();
    if (!links.empty() && !hosting.links.empty() && links[0] != hosting.links[0]) {
      spdlog::warn("this computer's address has changed: students now open {}", links[0]);
      hosting.is_reached = false;  // the new network may have another firewall
    }
    hosting.links = links;
    for (auto* port : {&tcp_, &web_}) hosting.is_reached = port->take_reached() || hosting.is_reached;
    monitor_->set_has_students(core_.has_students());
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
  SocketPool sockets_;
  TcpPort tcp_;
  TcpPort web_;
  UdpPort udp_;
  asio::steady_timer ticker_;
  asio::signal_set signals_;
  bool stopping_ = false;
  std::size_t inputs_last_tick_ = 0;
  std::unique_ptr<HostMonitor> monitor_;
};

}  // namespace

void serve(const ListenOn& where, server::CoreConfig config, web::Config web, const Host& host) {
  // Some descriptors are kept for the program's own files, such as the database's and a backup's. Some
  // sockets are kept for teachers, for pages that are loading, and for telling a newcomer that the server is
  // full.
  constexpr std::size_t own_files = 40;
  constexpr std::size_t fewest_sockets = 8;
  const auto sockets = std::max(raise_descriptor_limit(), own_files + fewest_sockets) - own_files;
  config.max_viewers =
      std::min(protocol::max_viewers, sockets - std::min(protocol::teachers_reserve, sockets / 4));
  if (config.max_viewers < protocol::max_viewers) {
    spdlog::warn("the limit on open files is too low for {} viewers, and lets in {}: raise it with ulimit -n",
                 protocol::max_viewers, config.max_viewers);
  }
  asio::io_context io(1);
  config.needs_tls = web.needs_tls = where.tls != nullptr;
  config.stopwatch = [] { return Clock::now().time_since_epoch(); };
  Server server(io, std::move(config), std::move(web), where.tls, sockets);
  server.listen(where, host);
  server.run();
}

}  // namespace physroom::net
