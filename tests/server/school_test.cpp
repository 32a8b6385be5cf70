// Several classes and teachers on one server.

#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::school_test {
namespace {

using namespace protocol;
using Names = std::vector<std::string>;

bool is_in(const Student& student) { return student.status().join_state == session::JoinState::joined; }

Order lesson_of(const std::string& text) {
  return {.kind = OrderKind::lesson, .name = "own.toml", .text = text};
}

/// Ana is in Curie's 9A, and Ben in Noether's class of the same name.
struct TwoTeachers : TaughtClass {
  Student& curie = add_teacher("Curie");
  Student& noether = add_teacher("Noether");
  std::string curies_code = add_class(curie, "9A");
  std::string noethers_code = add_class(noether, "9A");
  Student& ana = admit({.name = "Ana", .code = curies_code});
  Student& ben = admit({.name = "Ben", .code = noethers_code});
};

TEST_CASE_METHOD(TwoTeachers, "classes have their own lessons, rooms, locks, doors and rows") {
  order(curie, lesson_of("title = 'Swings'\nscene = 'pendulum'\n[scenes.pendulum]\nlocked = ['gravity']"));
  order(curie, {.kind = OrderKind::close_door});
  run_for(200ms);
  record(ana);
  record(ben);
  order(curie, {.kind = OrderKind::freeze});

  CHECK(ana.room().briefing.lesson == "Swings");
  CHECK(ana.room().is_locked("gravity"));
  CHECK(ana.room().briefing.frozen);
  CHECK_THAT(admit({.code = curies_code}).status().problem, says("closed the door"));
  CHECK(names_in(table_of(curie)) == Names{"Ana"});

  CHECK(ben.room().roster.room == ana.room().roster.room);
  CHECK(ben.room().my_seat() == ana.room().my_seat());
  CHECK(ben.room().description->scene == "balls");
  CHECK_FALSE(ben.room().is_locked("gravity"));
  CHECK_FALSE(ben.room().briefing.frozen);
  CHECK(is_in(admit({.code = noethers_code})));
  CHECK(names_in(table_of(noether)) == Names{"Ben"});
  CHECK(names_in(table_of(ben)) == Names{"Ben"});
}

TEST_CASE_METHOD(TwoTeachers,
                 "a teacher comes back to a class as it was left, after it slept and a restart") {
  const auto first = curie.room().briefing.class_id;
  order(curie, {.kind = OrderKind::lock, .values = {{"mass1", "3"}}});
  REQUIRE(ask(ana, SetValues{.values = {{"mass2", "7"}}}) == "accepted");
  record(ana);
  const auto token = ana.session->token();
  leave(ana);
  add_class(curie, "9B");
  CHECK(table_of(curie).rows.empty());
  for (auto* each : {&ben, &noether, &teacher}) leave(*each);
  run_for(empty_room_time + 1s);
  restart_server();
  run_for(2s);
  CHECK(curie.room().briefing.class_name == "9B");

  order(curie, {.kind = OrderKind::enter_class, .class_id = first});
  CHECK(names_in(table_of(curie)) == Names{"Ana"});
  const auto& back = admit({.code = curies_code, .token = token}).room();
  CHECK(back.me()->name == "Ana");
  CHECK(back.value("mass2") == 7);
  CHECK(back.value("mass1") == 3);
  CHECK(back.is_locked("mass1"));
}

TEST_CASE_METHOD(TwoTeachers,
                 "a class that nobody is in is not stepped, and after ten minutes holds no scene") {
  ask(ana, Watch{.scene = "wind"});
  ask(ana, Command{.verb = Verb::start});
  run_for(1s);
  const double left_at_s = ana.newest.time_s;
  for (auto* each : {&ana, &curie}) leave(*each);
  run_for(5s);
  auto& back = admit({.scene = "wind", .code = curies_code});
  CHECK(back.newest.time_s == near(left_at_s, 0.1));

  for (auto* each : {&back, &ben, &noether, &teacher}) leave(*each);
  CHECK(core().status(now()).particles > 0);
  run_for(empty_room_time + 1s);
  CHECK(core().status(now()).rooms + core().status(now()).particles == 0);
}

TEST_CASE_METHOD(TwoTeachers, "a class is renamed, archived, reopened and deleted") {
  record(ana);
  record(ben);
  CHECK_THAT(order(curie, {.kind = OrderKind::add_class, .name = " 9a"}), says("has been a class"));
  order(curie, {.kind = OrderKind::rename_class, .name = "10A"});
  CHECK(ana.room().briefing.class_name == "10A");
  CHECK(table_of(curie).class_name == "10A");

  order(curie, {.kind = OrderKind::archive_class});
  CHECK(ana.status().problem == "the class is over");
  CHECK_THAT(admit({.code = curies_code}).status().problem, says("join code is wrong"));
  CHECK(table_of(curie).rows.size() == 1);

  order(curie, {.kind = OrderKind::reopen_class});
  auto& again = admit({.code = curies_code, .token = ana.session->token()});
  CHECK(table_of(again).rows.at(0)->mine);

  CHECK_THAT(order(curie, {.kind = OrderKind::delete_class}), says("deleted"));
  CHECK_FALSE(is_in(again));
  restart_server();
  run_for(2s);
  CHECK(classes_of(curie).empty());
  add_class(curie, "10A");
  CHECK(table_of(curie).rows.empty());
  CHECK(names_in(table_of(noether)) == Names{"Ben"});
}

TEST_CASE_METHOD(TwoTeachers,
                 "a teacher sees their own classes and those that are shared, and the administrator all") {
  record(ana);
  const auto curies = curie.room().briefing.class_id;
  CHECK(classes_of(teacher).size() == 3);
  CHECK(classes_of(noether).size() == 1);
  CHECK_THAT(ask(teacher, Export{.class_name = "9A"}), says("name the teacher too"));
  CHECK(names_in(table_of(teacher, "curie/9a")) == Names{"Ana"});

  order(curie, {.kind = OrderKind::share_class, .who = "noether"});
  CHECK(classes_of(noether).size() == 2);
  order(noether, {.kind = OrderKind::enter_class, .class_id = curies});
  order(noether, {.kind = OrderKind::freeze});
  CHECK(ana.room().briefing.frozen);

  order(curie, {.kind = OrderKind::unshare_class, .who = "Noether"});
  order(noether, {.kind = OrderKind::unfreeze});
  CHECK(ana.room().briefing.frozen);
  CHECK(table_of(noether).rows.empty());
}

TEST_CASE_METHOD(TwoTeachers, "each teacher has their own shelf, which outlasts a restart") {
  const auto has_own_scene = [](const Student& viewer) {
    return std::ranges::count(viewer.room().scenes, "own", &SceneEntry::name) == 1;
  };
  ask(curie, uploads_of({{"own.toml", "parts.b = { is = 'ball', at = [0, 1] }"}}).at(0));
  order(curie, {.kind = OrderKind::shelve});
  restart_server();
  run_for(2s);
  CHECK(has_own_scene(curie));
  CHECK(has_own_scene(ana));
  CHECK_FALSE(has_own_scene(noether));
  CHECK_FALSE(has_own_scene(teacher));
  CHECK_THAT(ask(ben, Watch{.scene = "own"}), says("no scene"));
}

TEST_CASE_METHOD(TwoTeachers, "a new key or a removal signs a teacher out, and their classes go on") {
  record(ana);
  const auto second_key = issue(teacher, {.kind = OrderKind::new_teacher_key, .who = "Curie"});
  CHECK_THAT(curie.status().problem, says("no longer works"));
  const auto third_key = issue(teacher, {.kind = OrderKind::new_teacher_key, .who = "Curie"});
  restart_server();
  run_for(2s);
  CHECK_THAT(join({.teacher_key = second_key}).status().problem, says("not this server's teacher key"));
  auto& back = join({.teacher_key = third_key});
  CHECK(back.room().briefing.class_name == "9A");

  for (const auto* name : {"Curie", "Noether"}) order({.kind = OrderKind::remove_teacher, .who = name});
  CHECK_FALSE(is_in(back));
  CHECK_FALSE(is_in(join({.teacher_key = third_key})));
  CHECK(is_in(ana));
  CHECK(names_in(table_of(teacher, "9A")) == Names{"Ana"});
  CHECK(classes_of(teacher).at(2).name == "9A (2)");
  CHECK_THAT(order({.kind = OrderKind::remove_teacher, .who = "Administrator"}), says("server's own key"));
}

TEST_CASE_METHOD(TwoTeachers,
                 "a mistyped code leads to no class, though a student rejoins with one that was changed") {
  order(curie, {.kind = OrderKind::new_code});
  CHECK_THAT(admit({.code = "WRONG234", .token = ana.session->token()}).status().problem,
             says("join code is wrong"));
  restart_server();
  run_for(3s);
  CHECK(is_in(ana));
}

TEST_CASE("on an open server with several classes, a mistyped code does not lead to the open one") {
  Classroom school({.secrets = {.teacher_key = teacher_key}});
  CHECK(is_in(school.join({.code = "WRONG234"})));
  school.ask(school.join({.teacher_key = teacher_key}), Order{.kind = OrderKind::add_class, .name = "9A"});
  CHECK_THAT(school.join({.code = "WRONG234"}).status().problem, says("join code is wrong"));
  CHECK(is_in(school.join()));
}

TEST_CASE_METHOD(TaughtClass, "no class becomes the default one but by being started in its place") {
  const auto first = teacher.room().briefing.class_id;
  add_class(teacher, "9A");
  CHECK_THAT(order({.kind = OrderKind::delete_class, .class_id = first}), says("server needs this class"));
  order({.kind = OrderKind::new_class, .name = "9B", .class_id = first});
  CHECK_THAT(order({.kind = OrderKind::delete_class, .class_id = first}), says("deleted"));
}

TEST_CASE("a class whose teacher's records are lost stops no other, and is not shared with a newcomer") {
  const auto database = std::make_shared<store::Database>(store::Database::in_memory);
  TaughtClass school({}, {.storage = {.database = database}});
  auto& curie = school.add_teacher("Curie");
  school.order({.kind = OrderKind::share_class, .who = "Curie"});
  const auto code = school.add_class(curie, "9A");
  school.ask(curie, uploads_of({{"own.toml", "parts.b = { is = 'ball', at = [0, 1] }"}}).at(0));
  school.order(curie, lesson_of("scene = 'own'"));
  school.record(school.admit({.name = "Ana", .code = code}));
  school.run_for(1s);
  school.restart_server([&] { database->sql().script("DELETE FROM shelf; DELETE FROM teachers"); });
  school.run_for(3s);
  CHECK(school.admit().room().briefing.class_name == "default");
  CHECK(school.classes_of(school.teacher).at(1).archived);
  CHECK(names_in(school.table_of(school.teacher, "9A")) == Names{"Ana"});
  CHECK(school.classes_of(school.add_teacher("Wu")).empty());
}

TEST_CASE_METHOD(TwoTeachers, "the code decides the class, even for a device that has been in another") {
  record(ana);
  auto& in_other = admit({.name = "Ana", .code = noethers_code, .token = ana.session->token()});
  CHECK(in_other.room().briefing.class_id == ben.room().briefing.class_id);
  auto& in_first = admit({.code = curies_code, .token = in_other.session->token()});
  CHECK(table_of(in_first).rows.at(0)->mine);
  CHECK(students_of(curie).size() == 1);
}

}  // namespace
}  // namespace physroom::test::school_test
