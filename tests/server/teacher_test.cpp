#include "protocol/codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::teacher_test {
namespace {

using namespace protocol;
using enum OrderKind;

ClassList class_list(TaughtClass& classroom) {
  classroom.ask(classroom.teacher, ListClass{});
  classroom.run_for(100ms);
  return *classroom.teacher.room().class_list;
}

TEST_CASE("each of the teacher's orders is refused to a student, and changes nothing") {
  const auto kind = static_cast<OrderKind>(GENERATE(range(0, static_cast<int>(shelf_lesson) + 1)));
  CAPTURE(kind);
  TaughtClass classroom({},
                        {.shelf = {{std::make_shared<TextFile>(TextFile{"x.toml", "title = 'y'"}), {"y"}}}});
  auto& ben = classroom.admit({.name = "Ben"});
  const Order order{.kind = kind,
                    .scene = "balls",
                    .who = "Ben",
                    .name = "x",
                    .text = "title = \"x\"",
                    .values = {{"mass1", "2"}}};
  for (const auto role : {Role::student, Role::spectator, Role::commander}) {
    auto& student = classroom.admit({.name = "Teacher", .role = role});
    const auto state = [&] {
      auto list = class_list(classroom);
      for (auto& person : list.people) person.lag_ms = 0;
      return std::tuple(list, ben.room().values, ben.room().briefing, ben.newest.run);
    };
    const auto before = state();
    CHECK_THAT(classroom.ask(student, order), says("only the teacher"));
    CHECK_THAT(classroom.ask(student, ListClass{}), says("only the teacher"));
    CHECK(student.room().class_list == nullptr);
    CHECK(state() == before);
  }
  CHECK(classroom.ask(classroom.teacher, order) == "accepted");
}

TEST_CASE("only a teacher stops the server, and only one that the program around the core lets them stop") {
  TaughtClass classroom;
  CHECK_FALSE(class_list(classroom).may_stop);
  CHECK_THAT(classroom.order({.kind = stop_server}), says("stop it where it was started"));
  int stops = 0;
  classroom.core().hosting().stop = [&] { ++stops; };
  CHECK(class_list(classroom).may_stop);
  CHECK_THAT(classroom.ask(classroom.admit(), Order{.kind = stop_server}), says("only the teacher"));
  CHECK(stops == 0);
  CHECK(classroom.order({.kind = stop_server}) == "the server was stopped");
  CHECK(stops == 1);
}

TEST_CASE("a freeze stops a room's time, keys and buttons, until the teacher lifts it") {
  TaughtClass classroom;
  auto& ana = classroom.admit({.room = "a"});
  auto& ben = classroom.admit({.room = "b"});
  classroom.hold(ana, "a");
  classroom.run_for(300ms);
  CHECK(classroom.order({.kind = freeze, .room = "A"}) == "room a: frozen");
  const auto frozen = ana.newest;
  const double bens_time_s = ben.newest.time_s;
  classroom.hold(ana, "s");
  for (const auto verb : {Verb::start, Verb::step, Verb::restart, Verb::reset})
    CHECK_THAT(classroom.ask(ana, Command{.verb = verb}), says("frozen"));
  CHECK_THAT(classroom.ask(ana, SetValues{.values = {{"lift", "1"}}}), says("frozen"));
  classroom.run_for(1s);
  classroom.hold(ana, "");
  classroom.run_for(100ms);
  CHECK(std::tuple(ana.newest.values, ana.newest.time_s, ana.newest.rate) ==
        std::tuple(frozen.values, frozen.time_s, 0.0F));
  CHECK(ben.newest.time_s > bens_time_s + 1);
  CHECK_THAT(classroom.record(ana), says("Recorded"));

  classroom.order({.kind = unfreeze});
  CHECK(ana.newest.time_s == near(frozen.time_s + 0.05, 0.04));
  CHECK(ana.sample()["y2_m"] == 1);

  classroom.order({.kind = freeze});
  auto& late = classroom.admit({.room = "c", .scene = "coin"});
  classroom.hold(late, "a");
  classroom.run_for(200ms);
  CHECK(late.newest.phase == Phase::waiting);
}

TEST_CASE("a lock binds values, Reset, presets and drags, and Reset returns to the lesson") {
  TaughtClass classroom("[scenes.pendulum]\nset = { length = 2, angle = 10 }\nlocked = [\"angle\"]");
  auto& ana = classroom.admit();
  CHECK(classroom.ask(ana, SetValues{.values = {{"length", "3"}, {"Angle", "10"}}}) ==
        "the teacher has locked angle");
  CHECK(ana.room().value("length") == 2);
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::preset, .argument = "Small swing"}),
             says("locked angle"));
  CHECK(ana.room().values.locked_handles == std::vector<std::uint16_t>{0});
  ana.drag = Drag{0, 2, 0};
  classroom.run_for(200ms);
  ana.drag.reset();
  classroom.run_for(200ms);
  CHECK(ana.sample()["angle_deg"] == Approx(10));
  CHECK(ana.newest.phase == Phase::waiting);

  CHECK(classroom.ask(classroom.teacher, SetValues{.values = {{"angle", "20"}}}) == "accepted");
  CHECK(classroom.ask(ana, SetValues{.values = {{"length", "3"}}}) == "accepted");
  CHECK(classroom.ask(ana, Command{.verb = Verb::reset}) == "accepted");
  CHECK(ana.room().value("length") == 2);
  CHECK(ana.room().value("angle") == 20);

  classroom.order({.kind = unlock});
  classroom.order({.kind = lock, .values = {{"gravity", "Mars"}}});
  CHECK(classroom.ask(ana, Command{.verb = Verb::preset, .argument = "Small swing"}) == "accepted");
  CHECK(std::tuple(ana.room().value("angle"), ana.room().value("length"), ana.room().value("gravity")) ==
        std::tuple(5.0, 2.0, 3.71));
}

TEST_CASE("an order for all rooms changes all of them or none") {
  TaughtClass classroom("scene = \"wind_chime\"");
  auto& ana = classroom.admit({.room = "a"});
  auto& ben = classroom.admit({.room = "b"});
  classroom.ask(ben, SetValues{.values = {{"position5", "0.22"}}});
  CHECK_THAT(classroom.order({.kind = set, .values = {{"radius", "0.03"}}}), says("in room \"b\", radius"));
  CHECK(ana.room().value("radius") == 0.02);
  CHECK(classroom.order({.kind = set, .values = {{"radius", "0.01"}}}) ==
        "all rooms: set radius to 0.01 m in wind_chime");
  for (const auto* student : {&ana, &ben, &classroom.admit({.room = "c"})})
    CHECK(student->room().value("radius") == 0.01);
  CHECK_THAT(classroom.order({.kind = freeze, .room = "d"}), says("no room"));

  const auto runs = std::pair(ana.newest.run, ben.newest.run);
  classroom.order({.kind = restart, .room = "b"});
  CHECK(std::pair(ana.newest.run, ben.newest.run) == std::pair(runs.first, runs.second + 1));
}

TEST_CASE("the teacher sends everyone to a scene, and makes them follow a camera in another room") {
  TaughtClass classroom;
  auto& ana = classroom.admit({.room = "a"});
  classroom.order({.kind = send, .scene = "coin"});
  CHECK(ana.room().values.scene == "coin");
  CHECK(classroom.admit({.room = "b"}).room().values.scene == "coin");
  CHECK(classroom.ask(ana, Watch{.scene = "balls"}) == "accepted");

  classroom.order({.kind = follow});
  classroom.teacher.session->turn({.yaw_deg = 40});
  classroom.ask(classroom.teacher, Watch{.scene = "pendulum"});
  classroom.run_for(200ms);
  CHECK(ana.room().values.scene == "pendulum");
  CHECK(ana.room().followed_camera == Camera{.yaw_deg = 40});
  CHECK_THAT(classroom.ask(ana, Watch{.scene = "balls"}), says("has you follow Teacher"));
  CHECK_THAT(classroom.ask(ana, Follow{}), says("has you follow"));

  GENERATE(true, false) ? classroom.leave(classroom.teacher) : (void)classroom.order({.kind = unfollow});
  classroom.run_for(100ms);
  CHECK(ana.room().briefing.leader.empty());
  CHECK(classroom.ask(ana, Watch{.scene = "balls"}) == "accepted");
}

TEST_CASE("those who must follow a leader are told the leader's new name") {
  TaughtClass classroom;
  classroom.admit({.name = "Ana", .room = "a"});
  auto& ben = classroom.admit({.room = "b"});
  classroom.order({.kind = follow, .who = "Ana"});
  CHECK(ben.room().briefing.leader == "Ana");
  classroom.order({.kind = rename, .who = "Ana", .name = "Anna"});
  CHECK(ben.room().briefing.leader == "Anna");
}

TEST_CASE("the rooms count as frozen only when every one of them is") {
  using session::Share;
  TaughtClass classroom;
  classroom.admit({.room = "a"});
  const auto frozen = [&](const char* room) {
    return session::share_in_state(class_list(classroom), room, &Person::frozen);
  };
  CHECK(frozen("") == Share::none);
  classroom.order({.kind = freeze, .room = "a"});
  CHECK(std::tuple(frozen(""), frozen("a"), frozen("1")) == std::tuple(Share::some, Share::all, Share::none));
  classroom.order({.kind = freeze});
  CHECK(frozen("") == Share::all);
}

TEST_CASE("an order of a kind from a later release is refused") {
  TaughtClass classroom;
  CHECK(classroom.order({.kind = OrderKind{200}}) == "this server does not know that order");
}

TEST_CASE("a student who is moved or renamed stays so") {
  TaughtClass classroom;
  auto& ana = classroom.admit({.name = "Ana", .room = "a"});
  auto& ben = classroom.admit({.name = "Ben", .room = "b"});
  classroom.ask(ben, SetValues{.values = {{"lift", "9"}}});
  CHECK(classroom.order({.kind = move, .who = " ana", .name = "B"}) == "moved \"Ana\" to room b, seat 2");
  CHECK(ana.room().value("lift") == 9);
  classroom.hold(ana, "s");
  classroom.run_for(200ms);
  CHECK(ben.sample().is_lifted(2));
  CHECK(ana.newest == ben.newest);

  classroom.order({.kind = rename, .viewer = ana.room().viewer, .name = "Ben"});
  CHECK(ana.room().me()->name == "Ben (2)");
  for (const auto* room : {"c", "d"}) classroom.admit({.room = room});
  CHECK_THAT(classroom.order({.kind = kick, .who = "Student 1"}),
             says("2 are called \"Student 1\": give a number"));
  CHECK_THAT(classroom.order({.kind = kick, .who = "Ana"}), says("nobody is called"));
  classroom.leave(ana);
  CHECK(classroom.admit({.name = "Ana", .token = ana.session->token()}).room().me()->name == "Ben (2)");
  for (int i = 0; i < seats_per_room; ++i) classroom.admit({.room = "full"});
  CHECK_THAT(classroom.order({.kind = move, .viewer = ben.room().viewer, .name = "full"}),
             says("no free seat"));
}

TEST_CASE("a kick voids the token and leaves no ghost, and a new code disturbs nobody who has joined") {
  TaughtClass classroom;
  auto& ana = classroom.admit({.name = "Ana"});
  auto& kim = classroom.admit({.name = "Kim"});
  auto& guest = classroom.admit({.role = Role::spectator});
  classroom.hold(kim, "s");
  // Kicked while the link is down, the viewer comes back by itself with its token and the code.
  kim.link.is_up = GENERATE(true, false);
  classroom.order({.kind = kick, .who = "Kim"});
  classroom.run_for(2s);
  kim.in_order = {};
  kim.link.is_up = true;
  classroom.run_for(2s);
  CHECK(kim.status().join_state == session::JoinState::ended);
  CHECK(kim.status().reason == Reason::dismissed);
  CHECK(ana.room().occupant(2) == nullptr);
  CHECK_FALSE(ana.sample().is_lifted(2));

  auto& again = classroom.admit({.name = "Kim"});
  CHECK(again.room().my_seat() == 2);
  CHECK(class_list(classroom).people.size() == 4);
  classroom.order({.kind = kick, .who = "Kim"});
  classroom.order({.kind = new_code});
  CHECK(classroom.admit().status().reason == Reason::wrong_code);
  CHECK(classroom.admit({.code = class_list(classroom).code}).status().join_state ==
        session::JoinState::joined);

  classroom.order({.kind = close_door});
  CHECK_THAT(classroom.admit({.code = class_list(classroom).code}).status().problem, says("closed the door"));
  ana.link.is_up = guest.link.is_up = false;
  classroom.run_for(seat_keeping_time + 15s);
  ana.link.is_up = guest.link.is_up = true;
  classroom.run_for(3s);
  CHECK(ana.status().join_state == session::JoinState::joined);
  CHECK(guest.status().join_state == session::JoinState::joined);
}

TEST_CASE("leaving first is no way round a new code or a closed door") {
  TaughtClass classroom;
  auto& kim = classroom.admit();
  classroom.leave(kim);
  const bool by_door = GENERATE(true, false);
  classroom.order({.kind = by_door ? close_door : new_code});
  CHECK(classroom.admit({.token = kim.session->token()}).status().reason ==
        (by_door ? Reason::not_allowed : Reason::wrong_code));
}

TEST_CASE("the roster lists everyone, however many pages that takes") {
  TaughtClass classroom;
  for (int i = 0; i < 230; ++i)
    classroom.core().received(classroom.open_raw(), encode(Hello{.code = join_code}), classroom.now());
  const auto list = class_list(classroom);
  CHECK(list.people.size() == 231);
  const auto rooms = session::by_room(list);
  REQUIRE(rooms.size() == 46);
  CHECK(rooms[9][0]->room == "10");
}

}  // namespace
}  // namespace physroom::test::teacher_test
