#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test {

using namespace protocol;
using session::Standing;
using session::Transport;

TEST_CASE("a viewer moves to UDP unless it was told to keep to TCP") {
  Classroom lab;
  auto& automatic = lab.join();
  auto& tcp = lab.join({}, {}, Transport::tcp);
  auto& udp = lab.join({}, {}, Transport::udp);
  lab.run_for(1s);
  CHECK(automatic.status().uses_udp);
  CHECK(udp.status().uses_udp);
  CHECK(tcp.largest_datagram == 0);
  CHECK(tcp.snapshots >= 60);
  CHECK(lab.lab().status(lab.now()).viewers_udp == 2);
  CHECK(to_seconds(udp.status().round_trip) == near(0.002, 1e-4));
}

TEST_CASE("with no UDP from the start a viewer plays over TCP or says why it cannot") {
  Classroom lab;
  auto& ana = lab.join({}, {.udp_up = false});
  lab.hold(ana, "a");
  lab.run_for(100ms);
  CHECK(ana.sample().is_lifted(1));
  CHECK_FALSE(ana.status().uses_udp);

  CHECK_THAT(lab.join({}, {.udp_up = false}, Transport::udp).status().problem,
             says("no answer came over UDP"));
  lab.run_for(50ms);
  CHECK(ana.room().occupant(2) == nullptr);
}

TEST_CASE("when UDP dies either way play goes on over TCP and returns when it mends") {
  const auto direction = GENERATE(&Link::udp_up, &Link::udp_down);
  Classroom lab;
  auto& ana = lab.join({.seat = 3}, {.delay = 10ms});
  lab.run_for(1s);
  REQUIRE(ana.status().uses_udp);

  ana.link.*direction = false;
  lab.hold(ana, "d");
  CHECK(lab.run_until([&] { return ana.sample().is_lifted(3) && !ana.status().uses_udp; }) < 1s);
  CHECK(ana.room().my_seat() == 3);

  ana.link.*direction = true;
  lab.run_for(5s);
  CHECK(ana.status().uses_udp);
  CHECK(ana.sample().is_lifted(3));
}

TEST_CASE("snapshots follow a viewer whose UDP port changes") {
  Classroom lab;
  auto& ana = lab.join({}, {}, Transport::udp);
  ana.peer.port = 5000;
  const auto before = ana.snapshots;
  CHECK(lab.run_until([&] { return ana.snapshots > before + 2; }) < 200ms);
}

TEST_CASE("a viewer that stops reading is sent little and resumes at the present") {
  Classroom lab;
  auto& ana = lab.join({}, {}, Transport::tcp);
  auto& ben = lab.join({}, {}, Transport::tcp);
  lab.run_for(1s);
  ana.stream_bytes = ben.stream_bytes = 0;
  ana.stopped = true;
  lab.run_for(9s);
  CHECK(ana.stream_bytes < ben.stream_bytes / 8);

  ana.stopped = false;
  lab.run_for(1s);
  const auto before = ana.snapshots;
  lab.run_for(1s);
  CHECK(ana.snapshots - before == 60);
  CHECK(ana.newest.tick == ben.newest.tick);
}

TEST_CASE("after an outage a viewer is back in its own seat") {
  Classroom lab;
  auto& ana = lab.join({.name = "Ana"}, {.delay = 20ms});
  const auto id = ana.room().viewer;
  ana.link.is_up = false;
  lab.run_for(GENERATE(6s, 20s));
  CHECK(ana.status().standing == Standing::rejoining);
  CHECK(lab.ask(ana, Command{}) == "the server cannot be reached just now");
  CHECK(lab.join().room().my_seat() == 2);

  ana.link.is_up = true;
  CHECK(lab.run_until([&] { return ana.status().standing == Standing::joined; }) < 2s);
  CHECK(ana.room().viewer == id);
}

TEST_CASE("after a server's restart a viewer returns to its place and takes the new clock") {
  Classroom lab;
  auto& ana = lab.join({.room = "x", .seat = 4});
  double drawn_s = 0;
  ana.on_picture = [&](const session::Picture& picture) { drawn_s = picture.server_s; };
  lab.run_for(30s);
  lab.restart_server();
  lab.run_for(20ms);
  CHECK(ana.status().problem == "the server was stopped");
  lab.run_for(1s);
  CHECK(ana.room().roster.room == "x");
  CHECK(ana.room().my_seat() == 4);
  CHECK(drawn_s == near(1, 0.05));
}

TEST_CASE("after a server's restart those who found the room full take nobody's seat") {
  Classroom lab;
  auto& slow = lab.join({.room = "x"}, {.delay = 100ms});
  for (int seat = 2; seat <= 5; ++seat) lab.join({.room = "x"});
  auto& sixth = lab.join({.room = "x"});
  lab.restart_server();
  lab.run_for(3s);
  CHECK(slow.room().my_seat() == 1);
  CHECK(sixth.status().standing == Standing::joined);
  CHECK(sixth.room().my_seat() == 0);
}

TEST_CASE("a window that is blocked for 30 s keeps its seat and is current at once") {
  Classroom lab;
  auto& ana = lab.join();
  double behind_s = 0;
  ana.on_picture = [&](const session::Picture& picture) {
    behind_s = static_cast<double>(ana.newest.tick) / 60 - picture.server_s;
  };
  lab.run_for(1s);
  ana.frozen = true;
  lab.run_for(30s);
  CHECK_FALSE(ana.room().me()->absent);
  ana.frozen = false;
  behind_s = 99;
  lab.run_for(20ms);
  CHECK(behind_s < 0.04);
}

}  // namespace physroom::test
