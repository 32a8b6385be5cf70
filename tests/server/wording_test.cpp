// What lets a viewer speak its reader's language: ids and arguments, labels, and the files' translations.

#include "client/session/labels.hpp"
#include "server/lessons/lesson.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::wording_test {
namespace {

using namespace protocol;
using Kind = Argument::Kind;

Result<lessons::Lesson> lesson_of(const std::string& text) {
  return lessons::parse({"own.toml", text}, builtin_scenes());
}

TEST_CASE("a message has its English, and arguments that keep their kinds and their nesting") {
  const auto inner = say("holds", "{who} holds {count}", {{"who", "{count}"}, {"count", 3}});
  const auto outer =
      say("because", "{setting}: {why}", {{"setting", Insert::term("Mass", "mass4")}, {"why", inner}});
  CHECK(outer.english == "mass4: {count} holds 3");
  CHECK(outer.wording.id == "because");
  CHECK(outer.wording.arguments == std::vector<Argument>{{"setting", Kind::term, "Mass"},
                                                         {"why", Kind::message, "holds"},
                                                         {"who", Kind::text, "{count}", 0, 2},
                                                         {"count", Kind::number, "", 3, 2}});
}

TEST_CASE("news and refusals name a setting as a command does, and a viewer shows its label") {
  Classroom classroom;
  auto& student = classroom.join({.name = "Ana"});
  const auto& room = student.room();
  REQUIRE(classroom.ask(student, SetValues{.values = {{"mass4", "2"}}}) == "accepted");
  classroom.run_for(100ms);
  CHECK_THAT(room.values.change, says("mass4"));
  CHECK_THAT(session::with_labels(room.values.change, room.values.wording, *room.description),
             says("Yellow mass") && !says("mass4"));

  CHECK_THAT(classroom.ask(student, SetValues{.values = {{"mass4", "1e9"}}}), says("mass4"));
  const auto& refusal = room.last_refusal.value();
  CHECK_THAT(session::with_labels(refusal.text, refusal.wording, *room.description),
             says("Yellow mass") && !says("mass4"));
}

TEST_CASE("each column of a row has a title of its own, in any scene") {
  const auto scene = GENERATE(from_range(builtin_scenes().begin(), builtin_scenes().end()));
  CAPTURE(scene.name);
  TaughtClass classroom;
  auto& student = classroom.admit({.scene = scene.name});
  classroom.record(student);
  REQUIRE(classroom.ask(student, ListColumns{.scene = scene.name}) == "accepted");
  const auto table = classroom.table_of(student);
  REQUIRE(table.rows.size() == 1);
  std::set<std::string> titles;
  for (const auto& cell : table.rows[0]->cells) {
    const auto title = session::title_of(table.columns[cell.column], *student.room().columns);
    CHECK_THAT(title, !says("_"));
    if (table.columns[cell.column].starts_with("my_")) continue;
    CAPTURE(title);
    CHECK(titles.insert(title).second);
  }
  CHECK_THAT(classroom.ask(student, ListColumns{.scene = "nowhere"}), says("nowhere"));
}

TEST_CASE("stored scenes and lessons keep their topics and translations") {
  const auto scene =
      argument(scene_files::define({"scene-3.toml", read_file(source_path("tests/fixtures/scene-3.toml"))}));
  CHECK(scene.topic == "Motion");
  CHECK_THAT(*scene.translations,
             Catch::UnorderedEquals(std::vector<Translation>{{"de", "title", "Ein fallender Ball"},
                                                             {"de", "summary", "Wie lange fällt er?"},
                                                             {"de", "Motion", "Bewegung"},
                                                             {"de", "Drop height", "Fallhöhe"},
                                                             {"pt-br", "title", "Uma bola em queda"}}));
  CHECK_THAT(argument(lesson_of(read_file(source_path("tests/fixtures/lesson-3.toml")))).translations,
             Catch::UnorderedEquals(std::vector<Translation>{{"es", "title", "El periodo"},
                                                             {"es", "instructions", "Cambia la longitud."}}));
}

TEST_CASE("a language's code is read as people type it, and a mistake in a translation names its line") {
  CHECK(argument(lesson_of("[translations.PT_br]\n' title ' = ' Um '")).translations ==
        std::vector<Translation>{{"pt-br", "title", "Um"}});
  const auto fault_in = [](const std::string& text) {
    const auto lesson = lesson_of(text);
    return lesson ? "none" : lesson.error().english;
  };
  CHECK_THAT(fault_in("\n[translations.German]\ntitle = 'a'"), says("own.toml:2") && says("such as de"));
  CHECK_THAT(fault_in("[translations.de]\n'' = 'a'"), says("own.toml:2") && says("words to translate"));
  CHECK_THAT(fault_in("[translations]\nde = 'a'"), says("own.toml:2") && says("[translations.de]"));
  std::string many = "[translations.de]\n";
  for (std::size_t i = 0; i < max_translations; ++i) many += fmt::format("w{} = 'a'\n", i);
  CHECK(fault_in(many) == "none");
  CHECK_THAT(fault_in(many + "more = 'a'"), says("at most 400 translations"));
}

}  // namespace
}  // namespace physroom::test::wording_test
