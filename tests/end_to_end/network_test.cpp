// What real sockets and processes can do to a server.

#include <sys/resource.h>

#include <asio/ip/udp.hpp>
#include <csignal>
#include <deque>

#include "client/net/dialer.hpp"
#include "protocol/codec.hpp"
#include "server/net/udp_port.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/raw_client.hpp"
#include "tests/support/status.hpp"

namespace physroom::test::network_test {

using session::JoinState;

TEST_CASE("viewers rejoin a server that was killed and started again, and take its new clock") {
  std::optional<Server> server(std::in_place);
  const auto address = server->address();
  Observer ana(address, {{.room = "x", .seat = 3}});
  const auto old_tick = ana.record(3s).back().snapshot.tick;
  kill(server->process().id(), SIGKILL);
  REQUIRE(eventually([&] { return ana.client().link().join_state == JoinState::rejoining; }));
  server.emplace(Words{"--open", "--port", std::to_string(address.port)});
  ana.take();
  std::vector<Observer::Arrival> arrivals;
  REQUIRE(eventually([&] { return !(arrivals = ana.take()).empty(); }));
  CHECK(arrivals[0].snapshot.tick < old_tick);
  CHECK(eventually([&] { return ana.client().link().uses_udp; }));
  CHECK(ana.room().roster.room == "x");
  CHECK(ana.room().my_seat() == 3);
}

TEST_CASE("a datagram that cannot be sent, or that finds nobody, costs the others nothing") {
  asio::io_context io;
  Classroom classroom;
  net::UdpPort port(io, classroom.core());
  const auto loopback = asio::ip::address_v4::loopback();
  port.bind({loopback, 0});
  asio::ip::udp::socket there(io, {loopback, 0});
  const auto gone = asio::ip::udp::socket(io, {loopback, 0}).local_endpoint().port();
  const auto address = make_address_v6(asio::ip::v4_mapped, loopback).to_bytes();
  for (std::uint8_t round = 0; round < 40; ++round) {
    for (const std::uint16_t to : {std::uint16_t{0}, gone, there.local_endpoint().port()})
      port.send({.address = address, .port = to}, Bytes{round});
  }
  port.flush();
  port.receive();
  for (std::uint8_t round = 0; round < 40; ++round) {
    REQUIRE(eventually([&] { return there.available() > 0; }));
    Bytes bytes(1);
    there.receive(asio::buffer(bytes));
    CHECK(bytes[0] == round);
  }
}

TEST_CASE("a viewer that asks for much and reads nothing is dropped, and the others play on") {
  const Server server;
  Observer observer(server.address());
  const RawClient deaf(server.address());
  deaf.send(protocol::encode(protocol::Hello{.scene = "wind_chime"}));
  deaf.send(protocol::encode(protocol::SetValues{.values = {{"count", "12"}}}));
  REQUIRE(eventually([&] { return observer.room().occupant(1) != nullptr; }));
  // Well under the limit on messages, so it is the unread answers that end it.
  const auto deadline = Clock::now() + 200s;
  for (int i = 0; !observer.room().occupant(1)->absent && Clock::now() < deadline; ++i) {
    deaf.send(protocol::encode(protocol::Watch{.scene = i % 2 == 0 ? "balls" : "wind_chime"}));
    std::this_thread::sleep_for(6ms);
  }
  CHECK(observer.room().occupant(1)->absent);
  CHECK_THAT(server.log(), !says("closed the connection"));
  CHECK(observer.record(200ms).size() > 1);
}

TEST_CASE("with no file descriptors left the ticks go on with no spinning, and later joining works") {
  if (PHYSROOM_SANITIZED) SKIP("the sanitizers need file descriptors of their own, to check a pointer");
  Server server;
  Observer observer(server.address());
  const rlimit few{32, 32};
  REQUIRE(prlimit(server.process().id(), RLIMIT_NOFILE, &few, nullptr) == 0);
  std::deque<RawClient> idle;
  for (int i = 0; i < 60; ++i) idle.emplace_back(server.address());
  REQUIRE(eventually([&] { return says("cannot accept connections").match(server.log()); }));
  const auto before = cpu_time_of(server.process().id());
  CHECK(observer.record(2s).size() > 1);
  CHECK(cpu_time_of(server.process().id()) - before < 1s);  // spinning would take all that it was given
  idle.clear();
  CHECK(Observer(server.address()).room().me() != nullptr);
}

TEST_CASE("a name whose first address is dead is reached by its second") {
  const Server server;
  const auto port = server.address().port;
  asio::io_context io;
  std::string reached;
  std::make_shared<net::Dialer>(io, [&](const Result<asio::ip::tcp::socket>& socket) {
    reached = socket ? socket->remote_endpoint().address().to_string() : socket.error().english;
  })->connect({{asio::ip::address_v6::loopback(), port}, {asio::ip::address_v4::loopback(), port}});
  io.run();
  CHECK(reached == "127.0.0.1");
}

TEST_CASE("an unknown host is named as the cause") {
  // No name server is asked about a label this long.
  const auto outcome = run({"physroom-ctl", "watch", std::string(64, 'x') + ".invalid"});
  CHECK(outcome.status == 1);
  CHECK_THAT(outcome.errors, says("was not found"));
}

TEST_CASE("as process 1 the server still stops on SIGTERM, tells its viewers and exits with 0") {
  const Words as_first{"unshare", "--map-root-user", "--pid", "--kill-child"};
  if (run(as_first + Words{"true"}).status != 0) SKIP("this machine allows no process namespace");
  Server server({"--open"}, {}, as_first);
  Observer observer(server.address());
  const auto id = server.process().id();
  kill(std::stoi(read_file(fmt::format("/proc/{0}/task/{0}/children", id))), SIGTERM);
  CHECK(server.process().wait(10s) == 0);
  CHECK(eventually([&] { return observer.client().link().problem == "the server was stopped"; }));
}

TEST_CASE("a log that nobody reads holds up neither the ticks nor the exit") {
  Server server({"--open"}, {}, {"sh", "-c", R"(exec "$@" 2>&1)", "sh"});
  Observer observer(server.address());
  for (int i = 0; i < 1500; ++i)
    RawClient(server.address()).send(Bytes(4, 0xFF));  // a line each, to fill the pipe
  CHECK(observer.record(1s).size() > 1);
  CHECK(status_of(server.where())["rooms"] == 1);
  kill(server.process().id(), SIGTERM);
  CHECK(server.process().wait(10s) == 0);
}

TEST_CASE("a swarm counts the snapshots that it missed while the server was gone") {
  Server server;
  Process swarm(
      {sibling_program("physroom-ctl"), "swarm", server.where(), "--clients", "1", "--duration", "4"}, {},
      "/dev/null");
  REQUIRE(eventually([&] { return status_of(server.where())["viewers"]["udp"] == 1; }));
  std::this_thread::sleep_for(300ms);
  kill(server.process().id(), SIGKILL);
  Outcome outcome{.status = 0};
  while (auto line = swarm.read_line(30s)) outcome.lines.push_back(*std::move(line));
  const auto report = json_of(outcome);
  CHECK(report["lost_connections"] == 1);
  CHECK(report["snapshots_expected"] > report["snapshots_received"].get<int>() + 30);
  CHECK(swarm.wait(20s) == 1);
}

TEST_CASE("a swarm fills rooms and presses its keys, and the status counts it all and names nobody") {
  const std::string transport = GENERATE("udp", "tcp");
  const Server server({"--code", "ABCD2345"});
  Observer observer(server.address(), {{.name = "Zoë", .role = protocol::Role::spectator, .code = "ABCD2345"},
                                       session::Transport::tcp});
  const auto swarm = json_of(run({"physroom-ctl", "swarm", server.where(), "--clients", "7", "--duration",
                                  "2.5", "--transport", transport, "--code", "ABCD2345"}));
  CHECK(swarm["joined"] == 7);
  CHECK(swarm["viewers"][transport] == 7);
  CHECK(swarm["snapshots_received"] > 0);
  CHECK(swarm["snapshots_received"] <= swarm["snapshots_expected"]);
  CHECK(swarm["presses"] >= 7);
  const auto description = observer.room().description;
  CHECK(std::ranges::any_of(
      observer.take(), [&](const auto& each) { return Sample{*description, each.snapshot}.is_lifted(5); }));

  const auto status = status_of(server.where());
  CHECK(status["rooms"] == 2);
  CHECK(status["tick_ms"]["p50"] > 0);
  CHECK(status["tick_ms"]["p50"] <= status["tick_ms"]["p99"]);
  CHECK(status["late_ticks"] < status["tick"]);
  CHECK(status["bytes_sent"][transport] > 300 * swarm["snapshots_received"].get<int>());
  CHECK_THAT(status.dump(), !says("Zoë") && !says("ABCD2345") && !says("Student"));

  const auto refused = run({"physroom-ctl", "swarm", server.where(), "--clients", "2"});
  CHECK(refused.status == 1);
  CHECK_THAT(refused.errors, says("2 of 2 are not joined: this server needs a join code"));
}

}  // namespace physroom::test::network_test
