// What a seat owns.

#include "tests/support/shelf.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::ownership_test {

using namespace protocol;

TEST_CASE("a ball's mass is its student's own where the lesson says so, while they are there") {
  TaughtClass classroom("[scenes.balls]\nseats = { mass1 = 1, mass2 = 2, pulse = 2 }");
  auto& ana = classroom.admit({.name = "Ana"});
  auto& ben = classroom.admit({.name = "Ben"});
  const auto set = [&](Student& who, const char* name) {
    return classroom.ask(who, SetValues{.values = {{name, "4"}}});
  };
  CHECK(set(ben, "mass1") == "mass1 belongs to Ana");
  CHECK(set(ana, "mass1") == "accepted");
  CHECK(set(ben, "mass2") == "accepted");
  CHECK(set(ben, "mass3") == "accepted");
  CHECK(ben.room().description->settings[0].seat == 1);

  INFO("nor does a reset or a preset get round that");
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::preset, .argument = "Equal pulses"}),
             says("pulse belongs to Ben"));
  const auto verb = GENERATE(Verb::reset, Verb::preset);
  CHECK(classroom.ask(ben, Command{.verb = verb, .argument = "Bouncy room"}) == "accepted");
  CHECK(ben.room().value("mass1") == 4);
  CHECK(ben.room().value("mass2") == 1.5);
  CHECK(ben.room().value("mass3") == 2);

  CHECK(set(classroom.teacher, "mass2") == "accepted");
  classroom.restart_server();
  classroom.run_for(3s);
  CHECK(set(ben, "mass1") == "mass1 belongs to Ana");
  classroom.leave(ana);
  classroom.run_for(100ms);
  CHECK(set(ben, "mass1") == "accepted");
}

TEST_CASE("with no such lesson anyone may change any mass, and a wrong seat gets its line") {
  TaughtClass classroom;
  classroom.admit();
  CHECK(classroom.ask(classroom.admit(), SetValues{.values = {{"mass1", "4"}}}) == "accepted");
  CHECK_THAT(classroom.order(
                 {.kind = OrderKind::lesson, .name = "l.toml", .text = "[scenes.balls]\nseats.mass1 = 6"}),
             says("l.toml:2: seat must be from 1 to 5"));
}

TEST_CASE(
    "only its own student can drag a seat's body or fire its launcher, and their row has their own columns") {
  TaughtClass classroom("scene = 'seesaw'", {.library = all_scenes()});
  auto& ana = classroom.admit();
  auto& ben = classroom.admit();
  const auto drag = [&](Student& who, std::uint16_t handle) {
    who.drag = Drag{handle, 0.25F, 0.7F};
    classroom.run_for(100ms);
    who.drag.reset();
    classroom.run_for(100ms);
  };
  drag(ben, 0);
  CHECK(ben.room().value("place1") == -80);
  drag(ben, 1);
  drag(ben, 4);
  CHECK(ben.room().value("place2") == 25);
  CHECK(ben.room().value("place5") == 25);

  classroom.order({.kind = OrderKind::send, .scene = "five_launchers"});
  classroom.hold(ben, "as");
  classroom.run_for(2s);
  CHECK_FALSE(ana.sample().find("landing1_m"));
  classroom.record(ben);
  const auto table = classroom.table_of(ana);
  CHECK(column_of(table, "my_landing_m").at(0) == ana.sample()["landing2_m"]);
  CHECK(column_of(table, "my_angle_deg").at(0) == 45);
}

}  // namespace physroom::test::ownership_test
