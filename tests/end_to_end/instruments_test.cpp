// The instruments, the teacher's tab and the replay, in a real window.

#include <csignal>
#include <filesystem>

#include "tests/support/catch.hpp"
#include "tests/support/layout.hpp"
#include "tests/support/lesson.hpp"
#include "tests/support/witness.hpp"

namespace physroom::test {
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

TEST_CASE("a student graphs a pulse and saves it and records a row and a crashed recording replays it") {
  const TemporaryFolder folder;
  const auto before = fs::current_path();
  fs::current_path(folder.path());
  const Server server(
      {"--open", "--teacher-key", teacher_key, "--lesson", source_path("lessons/force-and-mass.toml")});
  Desktop desktop;
  auto& viewer = desktop.open_viewer({server.where(), "--name", "Ana", "--record", "film"});
  fs::current_path(before);
  Witness witness(server.address());
  REQUIRE(eventually([&] {
    return find_patch(layout::sky_and_floor(desktop.capture()), layout::is_nearly_white).pixels > 2000;
  }));

  desktop.click(layout::graph_switch);
  desktop.xdotool("key space");
  REQUIRE(eventually([&] { return witness["y1_m"] > 15; }));
  CHECK(eventually([&] { return red_line_height(desktop.capture()) > 40; }));
  desktop.click(layout::save_graph_button);
  CHECK(eventually([&] {
    return std::ranges::any_of(fs::directory_iterator(folder.path()), [](const auto& file) {
      const auto text = read_file(file.path());
      return file.path().extension() == ".csv" && says("time_s,y1_m,").match(text) &&
             says(",29.43,").match(text);
    });
  }));

  desktop.click(layout::record_button);
  Words rows;
  REQUIRE(eventually([&] {
    return (rows = run({"physroom-ctl", "export", server.where(), "--teacher-key", teacher_key}).lines)
               .size() == 2;
  }));
  CHECK_THAT(rows[1], says(",1,1,Ana,balls,1,29.43,"));

  kill(viewer.id(), SIGKILL);
  Desktop cinema;
  cinema.open_viewer({"--replay", folder.path() + "/film"});
  cinema.click(layout::replay_pause_button);
  cinema.click(layout::graph_switch + layout::above_replay_bar);
  cinema.click(layout::replay_end);
  CHECK(eventually([&] { return red_line_height(cinema.capture()) > 40; }));
  cinema.click(layout::replay_start);
  CHECK(eventually([&] { return red_line_height(cinema.capture()) < 15; }));
}

TEST_CASE("the teacher freezes every room from the viewer") {
  const Server server({"--open", "--teacher-key", teacher_key});
  Witness student(server.address(), {{.room = "far"}});
  Desktop desktop;
  desktop.open_viewer({server.where(), "--teacher-key", teacher_key});
  const auto is_chosen = [](Colour each) { return each == Colour{42, 104, 168}; };
  REQUIRE(eventually([&] {
    desktop.click(layout::class_tab);
    return find_patch(desktop.capture().cropped({790, 260}, {100, 30}), is_chosen).pixels >
           500;  // "all rooms"
  }));
  desktop.click(layout::freeze_button);
  CHECK(eventually([&] { return student.room().briefing.frozen; }));
}

}  // namespace
}  // namespace physroom::test
