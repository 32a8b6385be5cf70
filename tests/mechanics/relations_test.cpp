// Places that are given by their relation to other parts.

#include <numbers>

#include "tests/support/catch.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/status.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::relations_test {

TEST_CASE("parts that are placed by other parts have the textbook's motion at every angle") {
  const double degrees = GENERATE(10, 30, 75);
  const double angle = degrees * std::numbers::pi / 180;
  const FileExperiment run(read_file(source_path("tests/fixtures/scene-4.toml")),
                           {{"angle", fmt::format("{}", degrees)}});
  // At the start nothing has been integrated, so only rounding is left.
  CHECK(run["cart"] == Approx(9.81 * (0.6 - 0.8 * std::sin(angle)) / 1.4).epsilon(1e-9));
  CHECK(run["roller"] == Approx(9.81 * std::sin(angle) * 5 / 7).epsilon(1e-9));
  CHECK(run["tension"] == Approx(2 * 9.81 * std::cos(angle)).epsilon(1e-9));
}

TEST_CASE("a place that cannot be worked out is refused, with its line and its cause") {
  const auto [parts, cause] = GENERATE(table<std::string, std::string>(
      {{"b = { is = 'ball', at = { under = 'b', length = 1 } }", "the place of the ball b depends on itself"},
       {"b = { is = 'ball', at = { under = 'c', length = 1 } }", "cannot follow a cart"},
       {"b = { is = 'ball', at = { under = 'k', length = 1 } }", "can be only under a body"},
       {"b = { is = 'ball', at = { length = 1 } }", "has no point before it"},
       {"b = { is = 'ball', at = { under = 'c' } }", "this place needs `length`"},
       {"b = { is = 'beam', from = [0, 1], to = { length = 1, angle = 30 } }", "over 7 radians"},
       {"b = { is = 'beam', from = [0, 1], to = { length = -1 } }", "a negative length"},
       {"b = { is = 'ball', at = { rests_on = 's', along = 5 } }\ns = { is = 'surface', through = [[0, 1], "
        "[1, 1]] }",
        "is beyond the end"},
       {"b = { is = 'ball', at = { x = 1 } }", "must be [x, y], or have"},
       {"b = { is = 'ball', at = { rests_on = 'k', along = 1 } }", "cannot rest there"},
       {"b = { is = 'ball', at = { end_of = 'k' } }", "cannot be at an end"}}));
  const auto refusal = refusal_of(scene_files::define(
      {"lab.toml",
       "[parts]\nk = { is = 'track', from = [0, 0], to = [2, 0] }\nc = { is = 'cart', on = 'k' }\n" +
           parts}));
  CHECK_THAT(refusal, Catch::StartsWith("lab.toml:4: ") && Catch::Contains(cause));
}

TEST_CASE("places whose cost would double at each link are refused") {
  std::string text =
      "settings.x = { value = 1 }\n[parts]\nb0 = { is = 'beam', from = ['x', 0], to = [3, 0] }\n";
  for (int i = 1; i < 40; ++i)
    text += fmt::format(
        "b{} = {{ is = 'beam', from = {{ under = 'b{}', length = 1 }}, to = {{ length = 1 }} }}\n", i, i - 1);
  CHECK_THAT(refusal_of(scene_files::define({"lab.toml", text})),
             Catch::Contains("depends on too many others"));
}

}  // namespace physroom::test::relations_test
