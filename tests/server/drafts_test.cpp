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

TEST_CASE("the plan of a file at the limits comes whole, in several messages") {
  std::string text = "[parts]\nball = { is = 'ball', at = [0, -9] }\n";
  for (int i = 1; i < 300; ++i)
    text += fmt::format("t{0} = {{ is = 'track', centre = [{0}.123, 1.456], radius = 0.789 }}\n", i);
  WorksheetClass classroom;
  for (const auto& piece : uploads_of({{"large.toml", text}}))
    REQUIRE(classroom.ask(classroom.teacher, piece) == "accepted");
  REQUIRE(classroom.ask(classroom.teacher, Inspect{.subject = Subject::plan}) == "accepted");
  std::string answer;
  bool is_whole = false;
  classroom.run_until([&] {
    for (const auto& part : classroom.teacher.session->take_export()) {
      answer.append(part.bytes.begin(), part.bytes.end());
      is_whole = !part.more;
    }
    return is_whole;
  });
  CHECK(answer.size() > max_to_viewer_bytes);
  CHECK(Json::parse(answer)["parts"].size() == 300);
}

TEST_CASE("a lesson that holds its scene is read with it, and outlasts a restart") {
  const auto path = source_path("tests/fixtures/lesson-7.toml");
  CHECK(read_lesson(path).value().scenes.at(0).name == "drop_5f1c09aa.toml");
  WorksheetClass classroom;
  auto& ana = classroom.admit({.name = "Ana"});
  for (int time = 0; time < 2; ++time) {
    for (const auto& piece : uploads_of({{"packed.toml", read_file(path)}}))
      classroom.ask(classroom.teacher, piece);
    CHECK(classroom.order({.kind = OrderKind::lesson}) == "accepted");
    classroom.restart();
    CHECK(ana.room().description->title == "A packed drop");
    CHECK(ana.room().value("height") == 3);
  }
  CHECK_THAT(refusal_of(scenes_packed_in({"odd.toml", "\nscene_files.a = 1"})),
             Catch::StartsWith("odd.toml:2: under [scene_files]"));
}

}  // namespace physroom::test::drafts_test
