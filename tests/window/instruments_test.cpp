// The instruments, the teacher's tab and the replay, in a real window.

#include <csignal>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/large_class.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/taught_class.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::instruments_test {
namespace {

namespace fs = std::filesystem;

/// How tall the red ball's line stands in the graph.
int red_line_height(const Image& window) {
  const auto dock = window.cropped({0, 300}, {540, 170});
  const auto is_red = [](Colour each) { return each.red > 200 && each.green < 120; };
  int rows = 0;
  for (int y = 0; y < dock.size.y; ++y)
    rows += find_patch(dock.cropped({0, y}, {dock.size.x, 1}), is_red).pixels > 0 ? 1 : 0;
  return rows;
}

/// All the CSV files in a folder, end to end.
std::string saved_in(const TemporaryFolder& folder) {
  std::string text;
  for (const auto& file : fs::directory_iterator(folder.path())) {
    if (file.path().extension() == ".csv") text += read_file(file.path());
  }
  return text;
}

/// A viewer saves to the folder that it was started in.
Process& open_in(const TemporaryFolder& folder, Desktop& desktop, const Words& arguments) {
  const auto before = fs::current_path();
  fs::current_path(folder.path());
  auto& viewer = desktop.open_viewer(arguments);
  fs::current_path(before);
  return viewer;
}

Words exported(const Server& server) {
  return run({"physroom-ctl", "export", server.where(), "--teacher-key", teacher_key}).lines;
}

bool is_gold(Colour each) { return each.red > 200 && each.green > 150 && each.red > each.blue + 80; }
bool is_chosen(Colour each) { return each == Colour{42, 104, 168}; }
bool is_warning_red(Colour each) { return each.red > 130 && each.green < 80; }

TEST_CASE("a student graphs a pulse and saves it and records a row and a crashed recording replays it",
          "[smoke]") {
  const TemporaryFolder folder;
  const Server server(
      {"--open", "--teacher-key", teacher_key, "--lesson", source_path("lessons/force-and-mass.toml")});
  Desktop desktop;
  auto& viewer = open_in(folder, desktop, {server.where(), "--name", "Ana", "--record", "film"});
  Observer observer(server.address());
  REQUIRE(eventually([&] {
    return find_patch(layout::sky_and_floor(desktop.capture()), layout::is_nearly_white).pixels > 2000;
  }));

  desktop.click(layout::graph_switch);
  desktop.xdotool("key space");
  REQUIRE(eventually([&] { return observer["y1_m"] > 15; }));
  CHECK(eventually([&] { return red_line_height(desktop.capture()) > 40; }));
  desktop.click(layout::save_csv_button);
  CHECK(eventually([&] { return says(",29.43,").match(saved_in(folder)); }));
  CHECK_THAT(saved_in(folder), says("time_s,y1_m,"));

  desktop.click(layout::record_button);
  REQUIRE(eventually([&] { return exported(server).size() == 2; }));
  CHECK_THAT(exported(server)[1], says(",1,1,Ana,balls,1,29.43,"));

  kill(viewer.id(), SIGKILL);
  Desktop cinema;
  cinema.open_viewer({"--replay", folder.path() + "/film"});
  cinema.click(layout::replay_pause_button);
  cinema.click(layout::graph_switch + layout::above_replay_bar);
  cinema.click(layout::replay_end);
  CHECK(eventually([&] { return red_line_height(cinema.capture()) > 40; }));
  // A click would land a little way in, which in a long recording may be after the pulse.
  cinema.drag(layout::replay_start, layout::replay_start - glm::ivec2(60, 0));
  CHECK(eventually([&] { return red_line_height(cinema.capture()) < 15; }));
}

TEST_CASE("a student saves the table and withdraws their row") {
  constexpr glm::ivec2 spring(285, 270);
  constexpr glm::ivec2 own_name(58, 395);
  const TemporaryFolder folder;
  const Server server({"--open", "--teacher-key", teacher_key});
  Desktop desktop;
  open_in(folder, desktop, {server.where(), "--name", "Ana", "--scene", "coupled_pendulum"});
  REQUIRE(appears(desktop, spring, is_gold, 30));

  desktop.click(layout::record_button);
  REQUIRE(appears(desktop, own_name, layout::is_strong_blue));
  desktop.click(layout::save_csv_button);
  REQUIRE(eventually([&] { return says(",Ana,coupled_pendulum,2,").match(saved_in(folder)); }));
  CHECK_THAT(saved_in(folder), says(exported(server).at(1)));

  desktop.click(layout::first_withdraw_button);
  REQUIRE(appears(desktop, layout::withdraw_option, is_chosen));
  desktop.click(layout::withdraw_option);
  CHECK(eventually([&] { return exported(server).size() == 1; }));
}

TEST_CASE("a teacher saves every row of a class that has more than the table shows") {
  const TemporaryFolder data;
  const TemporaryFolder folder;
  write_large_class(data.path() + "/class.sqlite", 5010);
  const Server server({"--open", "--teacher-key", teacher_key, "--data", data.path()});
  Desktop desktop;
  open_in(folder, desktop, {server.where(), "--teacher-key", teacher_key});
  REQUIRE(appears(desktop, layout::record_button - glm::ivec2(20, 8), is_warning_red));

  desktop.click(layout::table_switch);
  // The button is there once the table has come.
  REQUIRE(eventually([&] {
    desktop.click(layout::save_csv_button);
    return !fs::is_empty(folder.path());
  }));
  const auto lines = exported(server);
  REQUIRE(lines.size() == 5011);
  CHECK(eventually([&] { return says(lines.back()).match(saved_in(folder)); }));
  CHECK(says(lines[0] + "\n" + lines[1] + "\n").match(saved_in(folder)));
}

TEST_CASE("the ruler snaps to a pivot, and the other instruments follow the swing", "[smoke]") {
  constexpr glm::ivec2 pivot(272, 156);
  constexpr glm::ivec2 protractor_vertex(143, 229);
  constexpr glm::ivec2 top_of_potential_bar(206, 352);
  constexpr glm::ivec2 stopwatch_start(20, 498);
  const Server server;
  Desktop desktop;
  desktop.open_viewer({server.where(), "--scene", "pendulum"});
  REQUIRE(appears(desktop, layout::panel_switch, is_chosen));
  desktop.click(layout::ruler_switch);
  REQUIRE(appears(desktop, layout::ruler_top, is_gold));
  // Left where it was dropped, the grip's ring would not reach the far side of the pivot.
  desktop.drag(layout::ruler_top, pivot + 6);
  CHECK(appears(desktop, pivot - 6, is_gold, 2));
  desktop.click(layout::protractor_switch);
  CHECK(appears(desktop, protractor_vertex, is_gold));

  desktop.click(layout::stopwatch_switch);
  desktop.click(layout::energy_switch);
  CHECK(eventually([&] { return pixels_near(desktop, top_of_potential_bar, is_gold) == 400; }));
  desktop.click(layout::readouts_tab);
  REQUIRE(appears(desktop, stopwatch_start, is_chosen));
  desktop.click(stopwatch_start);
  REQUIRE(goes(desktop, stopwatch_start, is_chosen));

  const auto angle = [&] { return desktop.capture().cropped({740, 208}, {100, 20}); };
  const auto seconds = [&] { return desktop.capture().cropped({150, 488}, {90, 20}); };
  const auto at_rest = std::pair(angle(), seconds());
  REQUIRE(run({"physroom-ctl", "start", server.where(), "--scene", "pendulum"}).status == 0);
  CHECK(goes(desktop, top_of_potential_bar, is_gold));
  CHECK(eventually([&] { return angle() != at_rest.first && seconds() != at_rest.second; }));
}

TEST_CASE("from the viewer, the teacher hides a setting, freezes every room, kicks and loads a lesson",
          "[smoke]") {
  constexpr glm::ivec2 open_option(700, 349);
  constexpr glm::ivec2 all_rooms_switch(810, 275);
  constexpr glm::ivec2 advice_after_kick(700, 345);
  const Server server({"--open", "--teacher-key", teacher_key});
  Observer near_by(server.address(), {{.name = "Ben"}});
  Observer far_off(server.address(), {{.room = "far"}});
  Desktop desktop;
  desktop.open_viewer({server.where(), "--teacher-key", teacher_key});
  REQUIRE(appears(desktop, layout::this_room_switch, is_chosen));
  desktop.click(layout::red_mass_padlock);
  REQUIRE(appears(desktop, open_option, is_chosen));
  desktop.click(layout::hide_option);
  CHECK(eventually([&] { return near_by.room().description->settings.at(0).hidden; }));
  CHECK_FALSE(far_off.room().description->settings.at(0).hidden);

  // With one room frozen, Freeze is still offered for the rest, and Unfreeze under it.
  const auto unfreeze_button = layout::freeze_button + glm::ivec2(0, 32);
  REQUIRE(
      run({"physroom-ctl", "freeze", server.where(), "--teacher-key", teacher_key, "--room", "1"}).status ==
      0);
  desktop.click(layout::class_tab);
  REQUIRE(appears(desktop, all_rooms_switch, is_chosen));
  REQUIRE(appears(desktop, unfreeze_button, is_chosen));
  desktop.click(layout::freeze_button);
  CHECK(eventually([&] { return far_off.room().briefing.frozen; }));
  REQUIRE(goes(desktop, unfreeze_button, is_chosen));
  desktop.click(layout::first_person);
  REQUIRE(appears(desktop, layout::kick_button, is_warning_red));
  desktop.click(layout::kick_button);
  CHECK(eventually([&] { return says("removed you").match(near_by.client().link().problem); }));
  REQUIRE(appears(desktop, advice_after_kick, is_gold));
  desktop.click(layout::lesson_button);
  REQUIRE(goes(desktop, advice_after_kick, is_gold));
  desktop.click(layout::third_shelved_lesson);
  CHECK(eventually([&] { return far_off.room().values.scene == "free_fall"; }));
}

}  // namespace
}  // namespace physroom::test::instruments_test
