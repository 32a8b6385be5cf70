#include "server/auth/secrets.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/classroom.hpp"

namespace physroom::test::rooms_test {
namespace {

using namespace protocol;
using session::JoinState;

const server::CoreConfig guarded{.secrets = {.join_code = "ABCD2301", .teacher_key = "0123456789abcdef"}};

std::string place_of(const Student& student) {
  if (student.status().join_state == JoinState::ended) return student.status().problem;
  return fmt::format("{}/{}", student.room().roster.room, student.room().my_seat());
}

}  // namespace

TEST_CASE("a class of 30 falls into six rooms of five") {
  Classroom classroom;
  for (int i = 0; i < 30; ++i)
    CHECK(place_of(classroom.join()) == fmt::format("{}/{}", i / 5 + 1, i % 5 + 1));
  CHECK(place_of(classroom.join({.role = Role::spectator})) == "1/0");
  CHECK(place_of(classroom.join({.seat = 3})) == "7/3");
  CHECK(classroom.core().status(classroom.now()).seated == 31);
}

TEST_CASE("a named room ignores case and outer spaces and its sixth student spectates") {
  Classroom classroom;
  CHECK(place_of(classroom.join({.name = "Ana", .room = "Équipe A", .seat = 2})) == "Équipe A/2");
  CHECK(place_of(classroom.join({.room = " équipe a "})) == "Équipe A/1");
  CHECK_THAT(place_of(classroom.join({.room = "équipe a", .seat = 2})), says("belongs to \"Ana\""));
  for (int seat = 3; seat <= 5; ++seat) CHECK(classroom.join({.room = "ÉQUIPE A"}).room().my_seat() == seat);
  CHECK(place_of(classroom.join({.room = "Équipe A"})) == "Équipe A/0");
}

TEST_CASE("leaving frees a seat at once and a lost connection keeps it for two minutes") {
  Classroom classroom;
  auto& watcher = classroom.join({.role = Role::spectator});
  auto& leaver = classroom.join();
  auto& unlucky = classroom.join();
  classroom.leave(leaver);
  CHECK(watcher.room().occupant(1) == nullptr);

  classroom.kill(unlucky);
  classroom.run_for(119s);
  CHECK(watcher.room().occupant(2)->absent);
  classroom.run_for(2s);
  CHECK(watcher.room().occupant(2) == nullptr);
}

TEST_CASE("a room that is empty for ten minutes is removed") {
  Classroom classroom({.tick_rate_hz = 10});
  classroom.leave(classroom.join({.room = "x"}));
  classroom.run_for(599s);
  CHECK(classroom.core().status(classroom.now()).rooms == 1);
  classroom.run_for(2s);
  CHECK(classroom.core().status(classroom.now()).rooms == 0);
}

TEST_CASE("a bad name or scene is refused with its cause and leaves no room behind") {
  Classroom classroom;
  CHECK_THAT(place_of(classroom.join({.name = std::string(33, 'a')})), says("at most 32"));
  CHECK_THAT(place_of(classroom.join({.room = "a\nb"})), says("line break"));
  CHECK_THAT(place_of(classroom.join({.scene = "ball"})), says("did you mean \"balls\""));
  CHECK_THAT(place_of(classroom.join({.version = 2})), says("update the server"));
  CHECK(classroom.core().status(classroom.now()).rooms == 0);
}

TEST_CASE("the join code is asked for and may be typed loosely") {
  Classroom classroom(guarded);
  CHECK(place_of(classroom.join({.code = "abcd-23Ol "})) == "1/1");
  CHECK_THAT(place_of(classroom.join()), says("needs a join code"));
  CHECK_THAT(place_of(classroom.join({.code = "ABCD2302"})), says("code is wrong"));
  CHECK_THAT(place_of(classroom.join({.code = "ABCD2301", .teacher_key = "0123456789abcdeF"})),
             says("teacher key"));

  auto& teacher = classroom.join({.teacher_key = "0123456789abcdef"});
  CHECK(place_of(teacher) == "1/0");
  CHECK(teacher.room().me()->teacher);
  CHECK(classroom.ask(teacher, Command{.verb = Verb::restart}) == "accepted");
}

TEST_CASE("wrong guesses delay the reply but never ban and never delay a token") {
  Classroom classroom(guarded);
  const auto time_to_join = [&](const Hello& hello) {
    const auto start = classroom.now();
    const auto place = place_of(classroom.join(hello));
    return std::pair(place, classroom.now() - start >= 1s);
  };
  auto& early = classroom.join({.code = "ABCD2301"});
  for (int guess = 0; guess < 10; ++guess) CHECK(time_to_join({.code = "WRONG234"}).second);

  early.session->disconnected("the cable was pulled", classroom.now() - 990h);
  CHECK(classroom.run_until([&] { return early.status().join_state == JoinState::joined; }) < 500ms);
  CHECK(place_of(early) == "1/1");
  CHECK(time_to_join({.code = "ABCD2301"}) == std::pair(std::string("1/2"), true));
  classroom.run_for(11s);
  CHECK(time_to_join({.code = "ABCD2301"}) == std::pair(std::string("1/3"), false));
}

TEST_CASE("made-up secrets are unambiguous and differ") {
  const auto code = server::make_join_code();
  CHECK(server::parse_join_code(code) == code);
  CHECK(code != server::make_join_code());
  std::string many;
  for (int i = 0; i < 100; ++i) many += server::make_join_code();
  CHECK(many.find_first_of("0O1IL") == std::string::npos);
  CHECK(server::parse_teacher_key(server::make_teacher_key()));
  CHECK_THAT(refusal_of(server::parse_teacher_key("short")), says("16 to"));
}

TEST_CASE("a change reaches the room with the name of who made it and no other room") {
  Classroom classroom;
  auto& ana = classroom.join({.name = "Ana"});
  auto& ben = classroom.join();
  auto& elsewhere = classroom.join({.room = "2"});
  const auto description = ben.room().description;
  CHECK(classroom.ask(ana, SetValues{.values = {{"lift", "2,5"}}}) == "accepted");
  classroom.run_for(50ms);
  CHECK(ben.room().value("lift") == 2.5);
  CHECK(ben.room().values.by + " " + ben.room().values.change == "Ana set lift to 2.5 G");
  CHECK(ben.room().description == description);
  CHECK(elsewhere.room().value("lift") == 4);
}

TEST_CASE("spectators only watch and commands take no seat") {
  Classroom classroom;
  auto& spectator = classroom.join({.role = Role::spectator});
  CHECK_THAT(classroom.ask(spectator, SetValues{.values = {{"lift", "2"}}}), says("spectators only watch"));
  CHECK_THAT(classroom.ask(spectator, Command{.verb = Verb::reset}), says("spectators only watch"));
  auto& commander = classroom.join({.role = Role::commander});
  CHECK(classroom.ask(commander, SetValues{.values = {{"lift", "5"}}}) == "accepted");

  classroom.hold(spectator, "a");
  classroom.hold(commander, "s");
  classroom.run_for(200ms);
  CHECK(spectator.sample()["y1_m"] == 1);
  CHECK(spectator.sample()["y2_m"] == 1);
  CHECK(spectator.room().roster.members.size() == 1);
}

TEST_CASE("a follower gets the leader's camera until the leader goes") {
  Classroom classroom;
  auto& leader = classroom.join();
  auto& follower = classroom.join({.role = Role::spectator});
  const Camera turned{.yaw_deg = 40, .pitch_deg = 5, .zoom = 2};
  leader.session->turn(turned);
  CHECK(classroom.ask(follower, Follow{.viewer = leader.room().viewer}) == "accepted");
  CHECK_THAT(classroom.ask(follower, Follow{.viewer = classroom.join({.room = "2"}).room().viewer}),
             says("not in this room"));
  classroom.run_for(100ms);
  CHECK(follower.room().followed_camera == turned);
  CHECK_FALSE(leader.room().followed_camera);

  classroom.leave(leader);
  CHECK_FALSE(follower.room().followed_camera);
  CHECK(follower.room().me()->following == ViewerId{});
}

TEST_CASE("a room that a script has started is stepped while nobody watches it") {
  Classroom classroom;
  auto& script = classroom.join({.role = Role::commander});
  classroom.ask(script, Command{.verb = Verb::start});
  classroom.leave(script);
  classroom.run_for(5s);
  CHECK(classroom.join().newest.time_s == near(5, 0.1));
}

}  // namespace physroom::test::rooms_test
