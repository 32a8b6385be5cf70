// Steps, predictions, holding the class, the live grid, and the preview.

#include "tests/support/worksheet_class.hpp"

namespace physroom::test::pacing_test {

using namespace protocol;

TEST_CASE_METHOD(WorksheetClass,
                 "the apparatus stays with a room-mate who is using it, unless someone insists") {
  auto& ana = seat("Ana");
  auto& ben = seat("Ben");
  open(ana, 3);
  CHECK(progress_of(ana).room_setup == 1);
  CHECK(progress_of(ana).setup_user == "Ben");
  CHECK(ben.room().values.scene == "cart_and_weight");
  open(ben, 3);
  CHECK(progress_of(ana).room_setup == 3);
  CHECK(progress_of(ana).setup_user.empty());
  CHECK(ana.room().value("gravity") == 1.62);
  CHECK(ana.room().is_locked("gravity"));

  open(ana, 2);
  restart();
  CHECK(ben.room().value("gravity") == 1.62);
  open(ana, 2, true);
  CHECK(progress_of(ben).room_setup == 1);
  CHECK(progress_of(ben).setup_user == "Ana");
}

TEST_CASE("a step changes what it names and keeps the rest, and going back shows no unknown") {
  WorksheetClass classroom(R"(scene = "free_fall"
[[steps]]
[[steps]]
random = { gravity = { from = 2, to = 5 } }
locked = ["throw"])");
  auto& ana = classroom.seat("Ana");
  classroom.ask(ana, SetValues{.values = {{"height", "4"}, {"throw", "1"}, {"gravity", "20"}}});
  classroom.run_for(200ms);  // until the picture has the new values
  classroom.record(ana);
  classroom.open(ana, 2);
  classroom.record(ana);
  CHECK(ana.room().value("height") == 4);
  CHECK(ana.room().value("throw") == 0);
  CHECK_FALSE(ana.room().value("gravity"));
  const double gravity = classroom.true_value(ana, "gravity");
  classroom.open(ana, 1);
  CHECK(ana.room().value("gravity") == 9.81);
  using Cells = std::vector<std::optional<double>>;
  CHECK(column_of(classroom.table_of(ana), "gravity_m_s2") == Cells{20, std::nullopt});
  CHECK(column_of(classroom.table_of(ana), "lesson_step") == Cells{1, 2});
  classroom.open(ana, 2);
  CHECK(classroom.true_value(ana, "gravity") == gravity);
}

TEST_CASE("a frozen room keeps its apparatus until it is unfrozen") {
  WorksheetClass classroom("scene = 'free_fall'\n[[steps]]\n[[steps]]\nset = { height = 4 }");
  auto& ana = classroom.seat("Ana");
  classroom.order({.kind = OrderKind::freeze});
  classroom.open(ana, 2);
  CHECK(ana.room().value("height") != 4);
  classroom.order({.kind = OrderKind::unfreeze});
  classroom.run_for(300ms);
  CHECK(ana.room().value("height") == 4);
}

TEST_CASE("a step that is held back is not sent in translation either") {
  WorksheetClass classroom(
      "[[steps]]\ntext = 'Guess'\n[[steps]]\ntext = 'It rose'\n[translations.de]\nGuess = 'Rate'\n'It rose' "
      "= 'Es stieg'");
  classroom.order({.kind = OrderKind::hold_step, .number = 1});
  auto& ana = classroom.seat("Ana");
  REQUIRE(ana.room().briefing.translations.size() == 1);
  CHECK(ana.room().briefing.translations[0].text == "Rate");
  classroom.order({.kind = OrderKind::hold_step});
  classroom.run_for(300ms);
  CHECK(ana.room().briefing.translations.size() == 2);
}

TEST_CASE("nothing runs, and nobody goes on, until the room has made its predictions") {
  WorksheetClass classroom(R"(scene = "balls"
[[steps]]
questions = [{ name = "guess", ask = "Which?", choices = ["Up", "Down"], before_run = true }]
[[steps]])");
  auto& ana = classroom.seat("Ana");
  auto& ben = classroom.seat("Ben");
  const auto lifts = [&](Student& student, const char* key, int ball) {
    classroom.hold(student, key);
    classroom.run_for(200ms);
    return student.sample().is_lifted(ball);
  };
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::restart}), says("prediction first"));
  CHECK_THAT(classroom.open(ana, 2), says("prediction in step 1"));
  CHECK_FALSE(lifts(ana, "a", 1));
  classroom.answer(ana, "guess", "Up");
  CHECK(ana.room().response_to("guess").is_closed);
  CHECK_THAT(classroom.ask(ana, Command{.verb = Verb::restart}), says("wait for Ben"));

  auto& released = classroom.admit({.revision = 0});
  CHECK_THAT(released.room().briefing.instructions, says("use the web page"));
  CHECK(lifts(released, "d", 3));
  classroom.answer(ben, "guess", "Down");
  CHECK(lifts(ana, "a", 1));
  CHECK(classroom.open(ana, 2) == "accepted");
}

TEST_CASE_METHOD(WorksheetClass, "a class that is held cannot read, open or answer a later step") {
  auto& ben = seat("Ben", "2");
  open(ben, 2);
  order({.kind = OrderKind::hold_step, .number = 1});
  CHECK(progress_of(ben).step == 1);
  restart();
  auto& ana = seat("Ana");
  CHECK_THAT(open(ana, 2), says("holding the class at step 1"));
  CHECK_THAT(answer(ana, "mass", "1"), says("holding"));
  CHECK(ana.room().worksheet->steps.at(2) == Step{.title = "On the Moon"});
  order({.kind = OrderKind::gather_at_step, .number = 3});
  CHECK(progress_of(ana).step == 3);
  CHECK(ana.room().values.scene == "free_fall");
  order({.kind = OrderKind::hold_step});
  CHECK(ana.room().worksheet->held_at == 0);
  CHECK_THAT(order({.kind = OrderKind::hold_step, .number = 4}), says("has 3 steps"));
}

TEST_CASE_METHOD(WorksheetClass,
                 "the grid says who is right, wrong, idle, elsewhere, away or asking for help") {
  auto& ana = seat("Ana");
  auto& ben = seat("Ben");
  auto& cy = seat("Cy");
  answer(ana, "predict", "Nearly double");
  answer(ana, "mass", fmt::format("{}", 1.5 * true_value(ana, "cart_mass")));
  answer(cy, "predict", "Stay the same");
  leave(cy);
  ask(ben, Watch{.scene = "coin"});
  run_for(5s);
  ask(ana, AskForHelp{.wanted = true});
  ask(ben, ListRows{});

  const auto entries = grid("mass");
  const auto state = [&](int student, int question) {
    return static_cast<AnswerState>(entries.at(student).states.at(question));
  };
  CHECK(state(0, 0) == AnswerState::right);
  CHECK(state(0, 1) == AnswerState::wrong);
  CHECK(state(2, 0) == AnswerState::out_of_tries);
  CHECK(entries[0].off_by.value() == Approx(0.5));
  CHECK((entries[0].wants_help && entries[0].idle_s == 0));
  CHECK((entries[1].scene == "coin" && entries[1].idle_s == 5));
  CHECK_FALSE(entries[2].present);
  order({.kind = OrderKind::clear_help, .student_id = entries[0].student_id});
  CHECK_FALSE(progress_of(ana).wants_help);
}

TEST_CASE("a preview is a class of its own, which is neither listed nor saved") {
  WorksheetClass classroom("title = 'The real lesson'", {.shelf = lessons::installed_lessons(all_scenes())});
  auto& ana = classroom.seat("Ana");
  const auto code = classroom.issue(classroom.teacher, {.kind = OrderKind::preview, .name = "free-fall"});
  auto& trial = classroom.admit({.code = code, .takes_answers = true});
  CHECK(classroom.answer(trial, "heavier", "The same time") == "accepted");
  CHECK_THAT(classroom.record(trial), says("Recorded"));
  CHECK(classroom.table_of(trial).rows.size() == 1);
  CHECK(ana.room().briefing.lesson == "The real lesson");
  CHECK(classroom.classes_of(classroom.teacher).size() == 1);
  CHECK(classroom.exported().empty());

  CHECK(classroom.issue(classroom.teacher, {.kind = OrderKind::preview, .name = "free-fall"}) == code);
  CHECK(classroom.table_of(trial).rows.empty());
  CHECK(trial.room().response_to("heavier").tries == 0);
  classroom.restart();
  CHECK(trial.status().join_state == session::JoinState::ended);
  classroom.add_class(classroom.teacher, "9B");
  CHECK(classroom.teacher.room().briefing.class_id == ClassId{2});
}

}  // namespace physroom::test::pacing_test
