// The scenes that wait for a click, in a real window.

#include <complex>
#include <csignal>
#include <cstring>
#include <fstream>
#include <numbers>

#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::scenes_test {
namespace {

bool is_coral(Colour colour) { return colour.red > 170 && colour.red > colour.blue + 90; }

/// How strongly a frequency sounds in mono 16-bit samples at 44.1 kHz.
double loudness(const std::string& wave, double frequency_hz) {
  std::complex<double> sum;
  for (std::size_t i = 0; 2 * i + 2 <= wave.size(); ++i) {
    std::int16_t sample = 0;
    std::memcpy(&sample, &wave[2 * i], sizeof sample);
    sum += std::polar(1.0, 2 * std::numbers::pi * frequency_hz * static_cast<double>(i) / 44100) *
           static_cast<double>(sample);
  }
  return std::abs(sum);
}

}  // namespace

TEST_CASE("a student chooses a scene and starts it and drags its bob and another client sees it") {
  const Server server;
  Observer observer(server.address(), {{.role = protocol::Role::spectator, .scene = "pendulum"}});
  Desktop desktop;
  desktop.open_viewer({server.where(), "--name", "Ana"});
  REQUIRE(eventually([&] {
    return find_patch(desktop.capture(), layout::is_strong_blue).pixels > 0 &&
           observer.room().occupant(1) != nullptr;
  }));
  observer.record(500ms);

  const auto under_menu = [&] {
    return desktop.capture().at(layout::menu_entry(7).x - 70, layout::menu_entry(7).y);
  };
  const auto closed = under_menu();
  desktop.click(layout::scene_menu);
  REQUIRE(eventually([&] { return under_menu() != closed; }));
  desktop.click(layout::menu_entry(2));
  REQUIRE(eventually([&] { return observer.room().occupant(1)->scene == "pendulum"; }));
  const auto bob = [&] { return find_patch(desktop.capture().cropped({0, 0}, {540, 500}), is_coral); };
  REQUIRE(eventually([&] { return bob().pixels > 300 && bob().centre.x > 350; }));
  const glm::ivec2 at_start = bob().centre;
  CHECK(observer["angle_deg"] == near(30, 1e-9));

  desktop.click(layout::empty_canvas);
  REQUIRE(eventually([&] { return observer["angle_deg"] < 0; }));

  // Back at its start, the bob can be found again.
  REQUIRE(run({"physroom-ctl", "pause", server.where(), "--scene", "pendulum"}).status == 0);
  REQUIRE(run({"physroom-ctl", "restart", server.where(), "--scene", "pendulum"}).status == 0);
  REQUIRE(eventually([&] { return glm::ivec2(bob().centre) == at_start; }));
  constexpr int middle_x = 272;
  desktop.xdotool(fmt::format("mousemove {} {} mousedown 1 mousemove {} {}", at_start.x, at_start.y,
                              2 * middle_x - at_start.x, at_start.y));
  CHECK(eventually([&] { return observer["angle_deg"] == near(-30, 2); }));
  const double shown_deg = observer["angle_deg"];
  desktop.xdotool("mouseup 1");
  CHECK(eventually([&] { return observer.room().value("angle") == near(shown_deg, 1e-9); }));
  CHECK(observer.room().values.by == "Ana");

  const auto corner = [&] { return desktop.capture().at(2, 470); };
  CHECK(corner().red < 60);
  desktop.click(layout::view_tab);
  desktop.click(layout::exchange_colours_button);
  CHECK(eventually([&] { return corner().red > 180; }));
}

TEST_CASE("a scene file is drawn with its forces, and its recording plays with no server") {
  const TemporaryFolder folder;
  const auto film = folder.path() + "/film";
  const auto find = [](Desktop& desktop, bool (*matches)(Colour)) {
    return find_patch(desktop.capture().cropped({230, 60}, {310, 370}), matches);
  };
  const auto is_cart = [](Colour each) { return each.red > each.green + 85; };
  const auto is_weight = [](Colour each) { return each.blue > 200 && each.red > each.green + 25; };
  {
    const Server server;
    Observer observer(server.address(), {{.role = protocol::Role::spectator, .scene = "incline"}});
    Desktop desktop;
    auto& viewer = desktop.open_viewer({server.where(), "--scene", "incline", "--record", film});
    REQUIRE(eventually([&] { return find(desktop, is_cart).pixels > 200; }));
    CHECK(find(desktop, is_weight).pixels == 0);
    desktop.click(layout::forces_switch);
    CHECK(eventually([&] { return find(desktop, is_weight).pixels > 50; }));
    desktop.click(layout::empty_canvas);
    CHECK(eventually([&] { return find(desktop, is_cart).pixels < 100; }));  // it has left that half
    kill(viewer.id(), SIGTERM);
    CHECK(viewer.wait(20s) == 0);
    CHECK(desktop.viewer_log().empty());
  }
  Desktop cinema;
  cinema.open_viewer({"--replay", film});
  REQUIRE(eventually([&] { return find(cinema, is_cart).pixels > 200; }));
  cinema.click(layout::replay_end);
  CHECK(eventually([&] { return find(cinema, is_cart).pixels < 100; }));
}

TEST_CASE("a click fills the window with leaves, and the key's gust lifts the windsock", "[smoke]") {
  const Server server;
  Observer observer(server.address(), {{.role = protocol::Role::commander, .scene = "wind"}});
  observer.ask(protocol::SetValues{.values = {{"speed", "1"}, {"gustiness", "0"}}});
  Desktop desktop;
  desktop.open_viewer({server.where(), "--scene", "wind"});
  const auto find = [&](bool (*matches)(Colour)) {
    return find_patch(desktop.capture().cropped({230, 50}, {310, 380}), matches);
  };
  const auto is_amber = [](Colour each) { return each.red > each.green && each.green > each.blue + 50; };
  const auto is_sock_red = [](Colour each) { return each.red > 120 && each.green < each.red / 4; };
  REQUIRE(eventually([&] { return find(is_sock_red).pixels > 100; }));
  const auto hanging = find(is_sock_red).centre;
  CHECK(find(is_amber).pixels == 0);

  desktop.click(layout::empty_canvas);
  CHECK(eventually([&] { return find(is_amber).pixels > 1500; }));
  desktop.xdotool("keydown a");
  CHECK(eventually([&] { return observer["wind_speed_m_s"] == 6; }));
  CHECK(eventually([&] { return find(is_sock_red).centre.x > hanging.x + 15; }));
  CHECK(desktop.viewer_log().empty());
}

TEST_CASE("a strike sounds the shorter rod's tone and a machine with no sound says nothing") {
  const bool has_sound = GENERATE(true, false);
  const TemporaryFolder folder;
  const auto wave = folder.path() + "/out.wav";
  std::ofstream(folder.path() + "/alsoft.conf")
      << fmt::format("drivers={}\nchannels=mono\nsample-type=int16\nfrequency=44100\n[wave]\nfile={}\n",
                     has_sound ? "wave" : "alsa", wave);
  std::ofstream(folder.path() + "/alsa.conf").flush();  // with no devices in it

  const Server server;
  Observer observer(server.address(), {{.scene = "wind_chime"}});
  observer.ask(protocol::SetValues{
      .values = {{"count", "2"}, {"length2", "0.6"}, {"restitution", "1"}, {"damping", "0"}}});
  Desktop desktop;
  auto& viewer = desktop.open_viewer(
      {server.where(), "--scene", "wind_chime"},
      {{"ALSOFT_CONF", folder.path() + "/alsoft.conf"}, {"ALSA_CONFIG_PATH", folder.path() + "/alsa.conf"}});
  REQUIRE(eventually([&] { return find_patch(desktop.capture(), is_coral).pixels > 100; }));
  CHECK_FALSE(std::filesystem::exists(wave));
  desktop.click(layout::view_tab);
  desktop.click(layout::sound_on_button);
  desktop.click(layout::empty_canvas);
  REQUIRE(eventually([&] { return observer["strikes"] >= 2; }));
  observer.record(500ms);
  kill(viewer.id(), SIGTERM);
  CHECK(viewer.wait(20s) == 0);
  CHECK(desktop.viewer_log().empty());
  if (!has_sound) return;

  // Half the length of the rod that rings at 440 Hz is two octaves up.
  const auto samples = read_file(wave);
  CHECK(loudness(samples, 1760) > 20 * loudness(samples, 440));
}

}  // namespace physroom::test::scenes_test
