// What the desk needs so as to keep hidden values off a projector, and to tell the truth about all rooms.

#include "tests/support/catch.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::projector_test {
namespace {

using namespace protocol;

constexpr auto secret_gravity = "[scenes.pendulum]\nset = { gravity = 3.7 }\nhidden = ['gravity']";

TEST_CASE("a teacher who conceals hidden values is sent them only on asking, and a student never is") {
  TaughtClass classroom(secret_gravity);
  auto& projected =
      classroom.admit({.role = Role::spectator, .teacher_key = teacher_key, .conceals_hidden = true});
  auto& student = classroom.admit();
  const auto gravity_after = [&](Student& who, bool shown) {
    classroom.ask(who, ShowHidden{.shown = shown});
    classroom.run_for(200ms);
    return who.room().value("gravity");
  };
  CHECK(projected.room().value("length") == 1);
  CHECK_FALSE(projected.room().value("gravity"));
  CHECK(gravity_after(projected, true) == 3.7);
  CHECK_FALSE(gravity_after(projected, false));
  CHECK_FALSE(gravity_after(student, true));
}

TEST_CASE("the teacher's rows say which cells are hidden from the students") {
  TaughtClass classroom(secret_gravity);
  classroom.record(classroom.admit());
  const auto table = classroom.table_of(classroom.teacher);
  std::vector<std::string> hidden;
  for (const auto& cell : table.rows.at(0)->cells) {
    if (cell.hidden) hidden.push_back(table.columns[cell.column]);
  }
  CHECK_THAT(hidden, Catch::VectorContains(std::string("gravity_m_s2")));
  CHECK_THAT(hidden, !Catch::VectorContains(std::string("length_m")));
}

TEST_CASE("the class's list says in how many rooms a setting is hidden, and whether their values differ") {
  TaughtClass classroom;
  classroom.admit({.room = "A", .scene = "pendulum"});
  auto& other = classroom.admit({.room = "B", .scene = "pendulum"});
  const auto survey_of = [&](const std::string& name) {
    classroom.ask(classroom.teacher, ListClass{.scene = "pendulum"});
    const auto& settings = classroom.teacher.room().class_list->settings;
    const auto found = std::ranges::find(settings, name, &SettingSurvey::name);
    REQUIRE(found != settings.end());
    return *found;
  };
  const auto rooms = survey_of("gravity").open;
  classroom.order({.kind = OrderKind::hide, .room = "A", .scene = "pendulum", .values = {{"gravity", ""}}});
  classroom.ask(other, SetValues{.values = {{"length", "2"}}});
  CHECK(survey_of("gravity") == SettingSurvey{"gravity", static_cast<std::uint16_t>(rooms - 1), 0, 1, false});
  CHECK(survey_of("length") == SettingSurvey{"length", rooms, 0, 0, true});
}

}  // namespace
}  // namespace physroom::test::projector_test
