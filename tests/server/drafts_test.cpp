// What the builder is told of files that are not finished, and lessons that hold their scenes.

#include <nlohmann/json.hpp>

#include "server/drafts/answers.hpp"
#include "tests/support/worksheet_class.hpp"

namespace physroom::test::drafts_test {

using namespace protocol;
using Json = nlohmann::json;

Json plan_of(const std::string& text) { return Json::parse(drafts::describe_plan({"lab.toml", text})); }

TEST_CASE("a plan has the place of its first mistake, and every part that can still be read") {
  const auto plan = plan_of(
      "settings.h = { value = 50, unit = 'cm' }\n[parts]\n"
      "a = { is = 'ball', at = [0, 'h'], mass = '2 × hh' }\n"
      "b = { is = 'bal', at = [1, 1] }\n"
      "rod = { is = 'rod', from = 'a', to = 'b' }\n"
      "c = { is = 'ball', at = { under = 'a', length = 0.01 } }\n");
  CHECK(plan["mistake"]["path"] == Json{"parts", "b", "is"});
  REQUIRE(plan["parts"].size() == 2);
  CHECK(plan["parts"][0]["centre"] == Json{0, 0.5});
  CHECK(plan["parts"][1]["centre"] == Json{0, 0.49});

  const auto mistake = plan_of("parts.a = { is = 'ball', at = [0, '2 × hh'] }")["mistake"];
  CHECK(mistake["path"] == Json{"parts", "a", "at", "1"});
  CHECK(mistake["offset"] == std::string("2 × ").size());
  CHECK_FALSE(plan_of("parts.a = {").contains("parts"));
}

TEST_CASE("a plan gives each body the colour in which students see it") {
  const std::string text =
      "[parts]\na = { is = 'ball', at = [0, 1] }\nw = { is = 'wheel', at = [0, 2] }\n"
      "b = { is = 'ball', at = [1, 1] }\nc = { is = 'ball', at = [2, 1], seat = 3 }\n"
      "rod = { is = 'rod', from = 'a', to = 'b', colour = '#000000' }\n"
      "spring = { is = 'spring', from = 'b', to = 'c', stiffness = 1 }\n";
  const auto parts = plan_of(text)["parts"];
  const auto scenes = lessons::prepare_scenes({{"lab.toml", text}}).value();
  const scenes::SceneRun run(scenes.at(0));
  std::set<std::string> drawn;
  for (const auto& body : run.description().bodies)
    drawn.insert(fmt::format("#{:06x}", body.colour.value_or(0)));
  std::set<std::string> planned;
  for (int i = 0; i < 4; ++i) planned.insert(parts[i]["colour"].get<std::string>());
  CHECK(planned.size() == 4);
  CHECK(std::ranges::includes(drawn, planned));
  CHECK(parts[4]["colour"] == "#000000");
  CHECK_FALSE(parts[5].contains("colour"));
}

TEST_CASE("a plan claims no default for a contact, which keeps what its pair has") {
  const auto plan = plan_of(
      "[parts]\na = { is = 'ball', at = [0, 1] }\nb = { is = 'ball', at = [1, 1] }\n"
      "c = { is = 'contact', between = ['a', 'b'], friction = 0.2 }\n");
  CHECK(plan["parts"][2]["numbers"] == Json{{"friction", 0.2}});
}

TEST_CASE("a key of thousands of dots is refused wherever it is, and dots in text are not counted") {
  std::string deep;
  for (int i = 0; i < 15000; ++i) deep += i % 2 == 0 ? "a." : "'b'.";
  const std::string before = "notes = \"\"\"... \\\"\"\" ... ...\"\"\"\" # it's ... ... ...\n";
  for (const auto& text : {deep + "z = 1", "[" + deep + "z]", "x = { " + deep + "z = 1 }"}) {
    CHECK_FALSE(is_scene_file({"deep.toml", before + text}));
    CHECK(plan_of(before + text)["mistake"]["line"] == 2);
    CHECK_THAT(refusal_of(lessons::parse({"deep.toml", before + text}, all_scenes())),
               Catch::Contains("at most 8 dots"));
  }
  CHECK(lessons::parse({"dots.toml", before}, all_scenes()).has_value());
}

TEST_CASE("a lesson that holds its scene is read with it, and outlasts a restart") {
  const auto path = source_path("tests/fixtures/lesson-7.toml");
  CHECK(read_lesson(path).value().scenes.at(0).name == "drop_5f1c09aa.toml");
  WorksheetClass classroom;
  auto& ana = classroom.admit({.name = "Ana"});
  for (int time = 0; time < 2; ++time) {
    for (const auto& piece : uploads_of({{"packed.toml", read_file(path)}}))
      classroom.ask(classroom.teacher, piece);
    CHECK_THAT(classroom.order({.kind = OrderKind::lesson}), Catch::Contains("started the lesson"));
    classroom.restart();
    CHECK(ana.room().description->title == "A packed drop");
    CHECK(ana.room().value("height") == 3);
  }
  CHECK_THAT(refusal_of(scenes_packed_in({"odd.toml", "\nscene_files.a = 1"})),
             Catch::StartsWith("odd.toml:2: under [scene_files]"));
}

}  // namespace physroom::test::drafts_test
