// The viewer's Steps tab, in a real window.

#include "tests/support/catch.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::worksheet_test {
namespace {

bool is_good_green(Colour each) {
  return each.green > 150 && each.green > each.red + 60 && each.green > each.blue + 30;
}

TEST_CASE("in the viewer, a student hands in a choice, a number and some words") {
  const Server server(
      {"--open", "--teacher-key", teacher_key, "--lesson", source_path("tests/fixtures/lesson-6.toml")});
  const auto is_exported = [&](const std::string& text) {
    return eventually([&] {
      const auto lines =
          run({"physroom-ctl", "export", server.where(), "--answers", "--teacher-key", teacher_key}).lines;
      return std::ranges::any_of(
          lines, [&](const std::string& line) { return line.find(text) != std::string::npos; });
    });
  };
  Desktop desktop;
  desktop.open_viewer({server.where(), "--name", "Ana"});
  REQUIRE(appears(desktop, layout::next_step_button, layout::is_nearly_white));
  desktop.click(layout::third_choice);
  desktop.click(layout::hand_in_choice);
  REQUIRE(appears(desktop, layout::choice_verdict, is_good_green));

  desktop.click(layout::next_step_button);
  REQUIRE(goes(desktop, layout::choice_verdict, is_good_green));
  desktop.click(layout::text_box);
  desktop.xdotool("type drag");
  CHECK(is_exported(",why,drag,,,0,"));  // as a draft
  desktop.click(layout::hand_in_text);
  REQUIRE(is_exported(",why,drag,,,1,"));
  desktop.click(layout::number_box);
  desktop.xdotool("type 5000g");
  desktop.xdotool("key Return");
  CHECK(is_exported(",0,1,5,kg,"));
}

}  // namespace
}  // namespace physroom::test::worksheet_test
