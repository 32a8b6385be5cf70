// Answering, marking and exporting.

#include "tests/support/bad_link.hpp"
#include "tests/support/worksheet_class.hpp"

namespace physroom::test::answers_test {

using namespace protocol;
using enum AnswerState;

TEST_CASE_METHOD(WorksheetClass,
                 "a number is marked by the room's own unknown, and what cannot be read costs no try") {
  auto& ana = seat("Ana", "1");
  auto& ben = seat("Ben", "2");
  const double mass = true_value(ana, "cart_mass");
  const auto grams = [&](double share) { return fmt::format("{:.3f} g", 1000 * mass * share); };
  for (const auto* unreadable : {"3 m", "heavy", " "}) CHECK(answer(ana, "mass", unreadable) != "accepted");
  CHECK(ana.room().response_to("mass").tries == 0);
  answer(ana, "mass", grams(1.051));
  CHECK(ana.room().response_to("mass").state == wrong);
  answer(ana, "Mass", grams(0.95));
  CHECK(ana.room().response_to("mass").state == right);
  CHECK(answer(ana, "mass", grams(1)) == "accepted");
  CHECK_THAT(answer(ana, "mass", grams(2)), says("right already"));
  CHECK(ana.room().response_to("mass").tries == 2);

  for (int attempt = 0; attempt < 3; ++attempt) CHECK(answer(ben, "mass", grams(1)) == "accepted");
  CHECK(ben.room().response_to("mass").state == out_of_tries);
  CHECK_THAT(answer(ben, "mass", fmt::format("{}", true_value(ben, "cart_mass"))), says("no tries left"));

  const auto rows = exported();
  REQUIRE(rows.size() == 2);
  for (const auto& [name, value] : CsvRecord{{"student_id", "1"},
                                             {"student", "Ana"},
                                             {"room", "1"},
                                             {"lesson", "Weigh the cart"},
                                             {"question", "mass"},
                                             {"answer", grams(0.95)},
                                             {"expected", fmt::format("{}", mass)},
                                             {"correct", "1"},
                                             {"tries", "2"}})
    CHECK(rows[0].at(name) == value);
  CHECK(rows[1].at("correct") == "0");
}

TEST_CASE_METHOD(WorksheetClass,
                 "an answer follows the settings that its room has, in whichever step the room is") {
  auto& ana = seat("Ana");
  CHECK(answer(ana, "time", "1.571 s") == "accepted");  // 2 m on the Moon
  CHECK(ana.room().response_to("time").state == right);
  auto& ben = seat("Ben", "2");
  open(ben, 3);
  answer(ben, "sketch", "0 2; 1.5 0");
  REQUIRE(ask(ben, SetValues{.values = {{"height", "5"}}}) == "accepted");
  answer(ben, "time", "2484");
  CHECK(ben.room().response_to("time").state == right);
}

TEST_CASE_METHOD(WorksheetClass, "1,250 is ambiguous, unless the student writes decimal commas") {
  auto& ana = seat("Ana");
  CHECK_THAT(answer(ana, "time", "1,571 s"), says("two ways"));
  ask(ana, Respond{.key = 1, .question = "time", .text = "1,571 s", .has_decimal_comma = true});
  CHECK(ana.room().response_to("time").state == right);
  CHECK(exported().at(0).at("answer") == "1,571 s");
}

TEST_CASE_METHOD(WorksheetClass,
                 "the teacher marks free text and overrules the key, and the gradebook adds it up") {
  order({.kind = OrderKind::add_class_list, .text = "Ana\nBen\nCy"});
  auto& ana = seat("Ana");
  auto& ben = seat("Ben");
  CHECK_THAT(answer(ana, "predict", "Triple"), says("not a choice"));
  answer(ana, "predict", " nearly DOUBLE");
  answer(ana, "why", "=1+1, \"because\"\n<b>so</b>");
  answer(ana, "sketch", "0 1; 1 0");
  answer(ben, "predict", "Exactly double");
  ask(ben, Respond{.question = "why", .text = "I think th", .is_draft = true});
  CHECK(exported().at(1).at("answer") == "'=1+1, \"because\"\n<b>so</b>");
  CHECK(exported().at(1).at("correct").empty());
  CHECK(exported().at(4).at("answer") == "I think th");

  CHECK_THAT(order({.kind = OrderKind::mark, .who = "Ana", .name = "why", .text = "3"}), says("0 to 2"));
  order({.kind = OrderKind::mark, .who = "Ana", .name = "why", .text = "1,5"});
  CHECK_THAT(answer(ana, "why", "Another go, to be rid of the mark"), says("has marked this"));
  order({.kind = OrderKind::mark, .who = "Ben", .name = "predict", .text = "1"});
  CHECK(ana.room().response_to("why").state == partly_right);
  CHECK(ben.room().response_to("predict").state == right);
  CHECK(export_text({.kind = ExportKind::gradebook, .lesson = "Weigh the cart"}) ==
        "student_id,student,predict,mass,why,sketch,time,total,out_of\n1,Ana,1,,1.5,1,,3.5,6\n2,Ben,1,,,,,1,"
        "6\n3,Cy,,,,,,0,6\n");
  order({.kind = OrderKind::mark, .who = "Ben", .name = "predict"});
  CHECK(ben.room().response_to("predict").state == out_of_tries);
}

TEST_CASE_METHOD(WorksheetClass, "work and unknowns outlast a restart, a week's absence and another lesson") {
  auto& ana = seat("Ana", "red");
  const auto code = ana.room().briefing.personal_code;
  const double mass = true_value(ana, "cart_mass");
  answer(ana, "predict", "Nearly double");
  ask(ana, Respond{.question = "why", .text = "So far", .is_draft = true});
  ask(ana, SaveNotebook{.text = "{my graph}"});
  ask(ana, Command{.verb = Verb::reset});
  open(ana, 2);
  CHECK(true_value(ana, "cart_mass") == mass);
  restart();
  CHECK(true_value(ana, "cart_mass") == mass);

  leave(ana);
  auto& ben = seat("Ben", "blue");
  run_for(empty_room_time + 1s);  // so room red has gone
  order({.kind = OrderKind::lesson,
         .name = "other.toml",
         .text = "[[steps]]\nquestions = [{ name = 'why', ask = 'Why?' }]"});
  answer(ben, "why", "In another lesson");
  restart();
  order({.kind = OrderKind::lesson,
         .name = "again.toml",
         .text = read_file(source_path("tests/fixtures/lesson-6.toml"))});
  auto& back = admit({.room = "Red", .personal_code = code, .takes_answers = true});
  run_for(300ms);
  CHECK(true_value(back, "cart_mass") == mass);
  CHECK(progress_of(back).step == 2);
  CHECK(back.room().response_to("predict").state == right);
  CHECK(back.room().response_to("why").draft == "So far");
  CHECK(ben.room().response_to("why").tries == 0);
  ask(teacher, ListWork{.with_notebooks = true});
  CHECK(teacher.room().work_page->students.at(0).notebook == "{my graph}");
  CHECK(exported().size() == 3);
  CHECK_THAT(ask(back, Respond{.lesson = "other", .question = "why", .text = "Late"}),
             says("another lesson"));
}

TEST_CASE_METHOD(WorksheetClass, "a merge keeps both students' answers, and a deletion leaves none") {
  auto& ana = seat("Ana");
  auto& again = seat("ana 2");
  answer(ana, "predict", "Nearly double");
  answer(again, "predict", "Stay the same");
  answer(again, "why", "Written on the other laptop");
  answer(ana, "mass", "5 kg");
  answer(again, "mass", fmt::format("{}", true_value(again, "cart_mass")));
  open(ana, 2);
  ask(again, SaveNotebook{.text = "a graph"});
  order({.kind = OrderKind::merge_students, .student_id = StudentId{2}, .number = 1});
  run_for(300ms);
  CHECK(ana.room().response_to("predict").state == right);
  CHECK(ana.room().response_to("why").answer == "Written on the other laptop");
  CHECK(ana.room().response_to("mass").state == right);
  ask(teacher, ListWork{.with_notebooks = true});
  CHECK(teacher.room().work_page->students.at(0).notebook == "a graph");
  CHECK(exported().size() == 3);
  order({.kind = OrderKind::delete_student, .student_id = StudentId{1}});
  CHECK(exported().empty());
  CHECK(grid().empty());
}

TEST_CASE_METHOD(
    WorksheetClass,
    "on a lossy link, through outages and restarts, each answer is stored once and costs one try") {
  std::vector<Student*> students;
  while (students.size() < 30) students.push_back(&seat(fmt::format("S{}", students.size()), {}, poor_wifi));
  for (const auto* question : {"mass", "mass", "why"}) {
    for (auto* each : students) each->session->ask(session::answer_to(question, "99"));
    run_for(140ms);  // the server has most of them, and no student their confirmation
    for (auto* each : std::span(students).first(10)) each->link.is_up = false;
    restart();
    for (auto* each : students) each->link.is_up = true;
    run_until(
        [&] {
          return std::ranges::all_of(students, [](auto* each) { return each->room().answers_waiting == 0; });
        },
        60s);
  }
  const auto rows = exported();
  CHECK(rows.size() == 60);
  for (const auto& row : rows) CHECK(row.at("tries") == (row.at("question") == "mass" ? "2" : "1"));
}

TEST_CASE_METHOD(WorksheetClass,
                 "an answer that is too long is refused, and the longest fit the teacher's pages") {
  std::string longest;
  for (std::size_t i = 0; i < max_answer_characters; ++i) longest += "🙂";
  for (int student = 0; student < 8; ++student) {
    auto& each = seat(fmt::format("S{}", student));
    CHECK(answer(each, "why", longest) == "accepted");
    ask(each, Respond{.question = "why", .text = longest, .is_draft = true});
    CHECK(ask(each, SaveNotebook{.text = std::string(max_notebook_bytes, 'x')}) == "accepted");
    CHECK_THAT(answer(each, "why", longest + "!"), says("at most 2000"));
  }
  std::size_t listed = 0;
  for (ListWork request{.question = "why", .with_notebooks = true}; ask(teacher, request) == "accepted";
       request.after = teacher.room().work_page->last) {
    listed += teacher.room().work_page->students.size();
    if (!teacher.room().work_page->more) break;
  }
  CHECK(listed == 8);
  CHECK(exported().at(7).at("answer") == longest);
}

}  // namespace physroom::test::answers_test
