#include "server/rooms/secrets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test {
namespace {

using namespace protocol;
using session::Standing;

const rooms::LabConfig guarded{.secrets = {.join_code = "ABCD2301", .teacher_key = "0123456789abcdef"}};

std::string place_of(const Student& student) {
  if (student.status().standing == Standing::ended) return student.status().problem;
  return fmt::format("{}/{}", student.room().roster.room, student.room().my_seat());
}

}  // namespace

TEST_CASE("a class of 30 falls into six rooms of five") {
  Classroom lab;
  for (int i = 0; i < 30; ++i) CHECK(place_of(lab.join()) == fmt::format("{}/{}", i / 5 + 1, i % 5 + 1));
  CHECK(place_of(lab.join({.role = Role::spectator})) == "1/0");
  CHECK(place_of(lab.join({.seat = 3})) == "7/3");
  CHECK(lab.lab().status(lab.now()).seated == 31);
}

TEST_CASE("a named room ignores case and outer spaces and its sixth student spectates") {
  Classroom lab;
  CHECK(place_of(lab.join({.name = "Ana", .room = "Équipe A", .seat = 2})) == "Équipe A/2");
  CHECK(place_of(lab.join({.room = " équipe a "})) == "Équipe A/1");
  CHECK_THAT(place_of(lab.join({.room = "équipe a", .seat = 2})), says("belongs to \"Ana\""));
  for (int seat = 3; seat <= 5; ++seat) CHECK(lab.join({.room = "ÉQUIPE A"}).room().my_seat() == seat);
  CHECK(place_of(lab.join({.room = "Équipe A"})) == "Équipe A/0");
}

TEST_CASE("leaving frees a seat at once and a lost connection keeps it for two minutes") {
  Classroom lab;
  auto& watcher = lab.join({.role = Role::spectator});
  auto& leaver = lab.join();
  auto& unlucky = lab.join();
  lab.leave(leaver);
  CHECK(watcher.room().occupant(1) == nullptr);

  lab.kill(unlucky);
  lab.run_for(119s);
  CHECK(watcher.room().occupant(2)->absent);
  lab.run_for(2s);
  CHECK(watcher.room().occupant(2) == nullptr);
}

TEST_CASE("a room that is empty for ten minutes is removed") {
  Classroom lab({.tick_rate_hz = 10});
  lab.leave(lab.join({.room = "x"}));
  lab.run_for(599s);
  CHECK(lab.lab().status(lab.now()).rooms == 1);
  lab.run_for(2s);
  CHECK(lab.lab().status(lab.now()).rooms == 0);
}

TEST_CASE("a bad name or scene is refused with its cause and leaves no room behind") {
  Classroom lab;
  CHECK_THAT(place_of(lab.join({.name = std::string(33, 'a')})), says("at most 32"));
  CHECK_THAT(place_of(lab.join({.room = "a\nb"})), says("line break"));
  CHECK_THAT(place_of(lab.join({.scene = "ball"})), says("did you mean \"balls\""));
  CHECK_THAT(place_of(lab.join({.version = 2})), says("update the server"));
  CHECK(lab.lab().status(lab.now()).rooms == 0);
}

TEST_CASE("the join code is asked for and may be typed loosely") {
  Classroom lab(guarded);
  CHECK(place_of(lab.join({.code = "abcd-23Ol "})) == "1/1");
  CHECK_THAT(place_of(lab.join()), says("needs a join code"));
  CHECK_THAT(place_of(lab.join({.code = "ABCD2302"})), says("code is wrong"));
  CHECK_THAT(place_of(lab.join({.code = "ABCD2301", .teacher_key = "0123456789abcdeF"})),
             says("teacher key"));

  auto& teacher = lab.join({.teacher_key = "0123456789abcdef"});
  CHECK(place_of(teacher) == "1/0");
  CHECK(teacher.room().me()->teacher);
  CHECK(lab.ask(teacher, Command{.verb = Verb::restart}) == "accepted");
}

TEST_CASE("wrong guesses delay the reply but never ban and never delay a token") {
  Classroom lab(guarded);
  const auto time_to_join = [&](const Hello& hello) {
    const auto start = lab.now();
    const auto place = place_of(lab.join(hello));
    return std::pair(place, lab.now() - start >= 1s);
  };
  auto& early = lab.join({.code = "ABCD2301"});
  for (int guess = 0; guess < 10; ++guess) CHECK(time_to_join({.code = "WRONG234"}).second);

  early.session->disconnected("the cable was pulled", lab.now() - 990h);
  CHECK(lab.run_until([&] { return early.status().standing == Standing::joined; }) < 500ms);
  CHECK(place_of(early) == "1/1");
  CHECK(time_to_join({.code = "ABCD2301"}) == std::pair(std::string("1/2"), true));
  lab.run_for(11s);
  CHECK(time_to_join({.code = "ABCD2301"}) == std::pair(std::string("1/3"), false));
}

TEST_CASE("made-up secrets are unambiguous and differ") {
  const auto code = rooms::make_join_code();
  CHECK(rooms::parse_join_code(code) == code);
  CHECK(code != rooms::make_join_code());
  std::string many;
  for (int i = 0; i < 100; ++i) many += rooms::make_join_code();
  CHECK(many.find_first_of("0O1IL") == std::string::npos);
  CHECK(rooms::parse_teacher_key(rooms::make_teacher_key()));
  CHECK_THAT(refusal_of(rooms::parse_teacher_key("short")), says("16 to"));
}

TEST_CASE("a change reaches the room with the name of who made it and no other room") {
  Classroom lab;
  auto& ana = lab.join({.name = "Ana"});
  auto& ben = lab.join();
  auto& elsewhere = lab.join({.room = "2"});
  const auto description = ben.room().description;
  CHECK(lab.ask(ana, SetValues{.values = {{"lift", "2,5"}}}) == "accepted");
  lab.run_for(50ms);
  CHECK(ben.room().value("lift") == 2.5);
  CHECK(ben.room().values.by + " " + ben.room().values.change == "Ana set lift to 2.5 G");
  CHECK(ben.room().description == description);
  CHECK(elsewhere.room().value("lift") == 4);
}

TEST_CASE("spectators only watch and commands take no seat") {
  Classroom lab;
  auto& spectator = lab.join({.role = Role::spectator});
  CHECK_THAT(lab.ask(spectator, SetValues{.values = {{"lift", "2"}}}), says("spectators only watch"));
  CHECK_THAT(lab.ask(spectator, Command{.verb = Verb::reset}), says("spectators only watch"));
  auto& commander = lab.join({.role = Role::commander});
  CHECK(lab.ask(commander, SetValues{.values = {{"lift", "5"}}}) == "accepted");

  lab.hold(spectator, "a");
  lab.hold(commander, "s");
  lab.run_for(200ms);
  CHECK(spectator.sample()["y1_m"] == 1);
  CHECK(spectator.sample()["y2_m"] == 1);
  CHECK(spectator.room().roster.members.size() == 1);
}

TEST_CASE("a follower gets the leader's camera until the leader goes") {
  Classroom lab;
  auto& leader = lab.join();
  auto& follower = lab.join({.role = Role::spectator});
  const Camera turned{.yaw_deg = 40, .pitch_deg = 5, .zoom = 2};
  leader.session->turn(turned);
  CHECK(lab.ask(follower, Follow{.viewer = leader.room().viewer}) == "accepted");
  CHECK_THAT(lab.ask(follower, Follow{.viewer = lab.join({.room = "2"}).room().viewer}),
             says("not in this room"));
  lab.run_for(100ms);
  CHECK(follower.room().followed_camera == turned);
  CHECK_FALSE(leader.room().followed_camera);

  lab.leave(leader);
  CHECK_FALSE(follower.room().followed_camera);
  CHECK(follower.room().me()->following == ViewerId{});
}

TEST_CASE("a room is stepped while nobody watches it") {
  Classroom lab;
  lab.leave(lab.join());
  lab.run_for(5s);
  CHECK(lab.join().newest.time_s == near(5, 0.1));
}

}  // namespace physroom::test
