// How late one student's snapshots come while others misuse a real server on loopback. Exits with 1 if more
// than one in a hundred is half a tick late, or the student's scene loses time.

#include <deque>

#include "client/net/status_query.hpp"
#include "protocol/codec.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/lateness.hpp"
#include "tests/support/certificate.hpp"
#include "tests/support/costly.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/status.hpp"

namespace physroom::test::isolation_bench {
namespace {

using namespace protocol;

/// Is called over and over, on a thread of its own.
using Misuse = std::function<void()>;
using Plot = std::function<Misuse(const net::Destination&)>;

bool measure(std::string_view what, const Plot& plot, bool uses_tls = false) {
  const Certificate certificate("IP:127.0.0.1");
  const Server server(Words{"--open"} + (uses_tls ? certificate.flags() : Words()));
  const net::Destination destination(server.address(), uses_tls ? tls_for_client(certificate.file) : nullptr);
  Observer student(destination, {{.room = "zz"}});
  const std::jthread others([misuse = plot(destination)](const std::stop_token& stop) {
    while (!stop.stop_requested()) misuse();
  });
  student.record(1s);
  const auto arrivals = student.record(8s);
  const auto status = status_of(server.where());

  const Lateness lateness(arrivals);
  const auto late_ms = [&](double share) { return lateness.within_ms(share); };
  const double speed = lateness.speed;
  fmt::print("{:34} {:9} {:6.2f} {:6.2f} {:7.2f} {:6.3f} {:6} {:11.1f}\n", what, arrivals.size(),
             late_ms(0.5), late_ms(0.99), late_ms(1), speed, status["slowed_scenes"].get<int>(),
             status["tick_ms"]["p99"].get<double>());
  std::fflush(stdout);
  return late_ms(0.99) < 500.0 / default_tick_rate_hz && speed > 0.999;
}

void rest() { std::this_thread::sleep_for(50ms); }

Plot costly_rooms(int rooms) {
  return [=](const net::Destination& server) {
    for (int room = 0; room < rooms; ++room) {
      for (const auto& [scene, values] : {std::pair("double_pendulum", whirl()), {"wind_chime", clatter()}}) {
        Observer hand(server, {{.room = std::to_string(room), .role = Role::commander, .scene = scene}});
        hand.ask(SetValues{.values = values});
        hand.ask(Command{.verb = Verb::start});
      }
    }
    return rest;
  };
}

/// Each connection sends these at the limit on messages, and comes back when it is cut off.
Plot requests(int connections, const std::vector<ToServer>& messages) {
  return [=](const net::Destination& server) -> Misuse {
    auto clients = std::make_shared<std::vector<std::optional<RawClient>>>(connections);
    return [=, round = std::size_t{0}]() mutable {
      const auto bytes = encode(messages[round++ % messages.size()]);
      for (int i = 0; i < connections; ++i) {
        auto& client = (*clients)[i];
        if (!client || !client->send(bytes)) {
          client.emplace(server.address)
              .send(encode(Hello{.room = std::to_string(i), .scene = "wind_chime"}));
          client->send(encode(SetValues{.values = clatter()}));
        }
        client->take();
      }
      std::this_thread::sleep_for(4ms);
    };
  };
}

Misuse idle_connections(const net::Destination& server) {
  return [=, open = std::make_shared<std::deque<RawClient>>()] {
    for (int i = 0; i < 4; ++i) open->emplace_back(server.address);
    while (open->size() > 3000) open->pop_front();
    std::this_thread::sleep_for(2ms);
  };
}

Misuse datagrams(const net::Destination& server) {
  return [client = std::make_shared<RawClient>(server.address, true),
          bytes = encode(Input{.link = LinkId{1}})] { client->send(bytes); };
}

Misuse comings_and_goings(const net::Destination& server) {
  return [=] { (void)net::query_status(server); };
}

}  // namespace

bool measure_all() {
  raise_descriptor_limit();
  fmt::print("{:34} snapshots p50 ms p99 ms most ms  speed slowed tick p99 ms\n", "");
  bool met = measure("nothing", [](const net::Destination&) { return rest; });
  met &= measure("1 room at the costliest corners", costly_rooms(1));
  met &= measure("50 such rooms", costly_rooms(50));
  const std::vector<ToServer> changes{
      SetValues{.values = {{"count", "11"}}}, SetValues{.values = {{"count", "12"}}},
      SetValues{.values = {{"position2", "3"}, {"position3", "3"}}}, Command{.verb = Verb::step}};
  met &= measure("a flood of changes", requests(1, changes));
  met &= measure("the same from 50 connections", requests(50, changes));
  met &= measure("a flood of datagrams", datagrams);
  met &= measure("idle connections", idle_connections);
  met &= measure("TLS handshakes, back to back", comings_and_goings, true);
  return met;
}

}  // namespace physroom::test::isolation_bench
