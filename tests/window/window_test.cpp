// Keyboards and windows as they really behave.

#include <csignal>
#include <fstream>

#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::window_test {
namespace {

/// One student in a window, and an observer in the same room.
struct OneWindow {
  explicit OneWindow(int scale = 1) : desktop(scale) {}

  Process& open() {
    auto& viewer = desktop.open_viewer(
        {server.where()},
        {{"LD_PRELOAD", sibling_program("libfaulty_display.so")}, {"FAULTY_DISPLAY", faults.path()}});
    REQUIRE(eventually([&] {
      return observer.room().occupant(1) != nullptr &&
             find_patch(desktop.capture(), layout::is_strong_blue).pixels > 0;
    }));
    observer.record(500ms);
    return viewer;
  }

  void begin_fault(const std::string& name) const { std::ofstream(faults.path() + "/" + name).flush(); }
  void end_fault(const std::string& name) const { std::filesystem::remove(faults.path() + "/" + name); }

  void set(const Words& values) const {
    REQUIRE(run(Words{"physroom-ctl", "set", server.where()} + values).status == 0);
  }

  int spells_lifted(const std::vector<Observer::Arrival>& arrivals, int ball) {
    const auto scene = observer.room().description;
    int spells = 0;
    bool lifted = false;
    for (const auto& arrival : arrivals) {
      const bool was = std::exchange(lifted, Sample{*scene, arrival.snapshot}.is_lifted(ball));
      spells += lifted && !was ? 1 : 0;
    }
    return spells;
  }

  Server server;
  Observer observer{server.address()};
  TemporaryFolder faults;
  Desktop desktop;
};

}  // namespace

TEST_CASE_METHOD(OneWindow, "a held key is let go when the window loses focus or the viewer is killed") {
  auto& viewer = open();
  desktop.xdotool("keydown a");
  REQUIRE(eventually([&] { return observer.sees_lifted(1); }));
  SECTION("focus") { desktop.take_focus_away(); }
  SECTION("killed") { kill(viewer.id(), SIGKILL); }
  CHECK(eventually([&] { return !observer.sees_lifted(1); }));
}

TEST_CASE_METHOD(OneWindow,
                 "two keys lift throughout auto-repeat and Shift and a held pulse key fires once") {
  open();
  observer.take();
  desktop.xdotool("keydown 38 keydown 39 sleep 1.2 keydown Shift_L sleep 0.5 keyup Shift_L sleep 0.5");
  CHECK(observer.sees_lifted(1));
  CHECK(observer.sees_lifted(2));
  const auto held = observer.take();
  CHECK(spells_lifted(held, 1) == 1);
  CHECK(spells_lifted(held, 2) == 1);

  set({"pulse=0.1"});
  observer.take();
  desktop.xdotool("keyup 38 keyup 39 keydown 40 sleep 2");
  const auto pulsed = observer.take();
  CHECK(spells_lifted(pulsed, 3) == 1);
  CHECK_FALSE(observer.sees_lifted(3));
}

TEST_CASE_METHOD(OneWindow, "a French keyboard has the same five keys under its own letters") {
  const auto label = [&](int ball) { return desktop.capture().cropped({84 * ball - 2, 404}, {76, 52}); };
  open();
  const std::array american{label(1), label(2)};
  REQUIRE(run({"setxkbmap", "fr"}, desktop.environment()).status == 0);
  desktop.xdotool("keydown q");
  CHECK(eventually([&] { return observer.sees_lifted(1); }));
  desktop.xdotool("keyup q");
  REQUIRE(eventually([&] { return !observer.sees_lifted(1); }));

  desktop.xdotool("keydown a keydown s");  // on this keyboard A is in the row above
  REQUIRE(eventually([&] { return observer.sees_lifted(2); }));
  CHECK(spells_lifted(observer.record(100ms), 1) == 0);
  desktop.xdotool("keyup a keyup s");
  CHECK(eventually([&] { return label(1) != american[0] && label(2) == american[1]; }));
}

TEST_CASE_METHOD(OneWindow, "typing in a number box moves no ball and a decimal comma is read") {
  open();
  observer.take();
  desktop.click(layout::red_mass_box);
  desktop.type("sad fg");
  desktop.xdotool("key ctrl+a");
  desktop.type("2,5");
  desktop.xdotool("key Return");
  CHECK(eventually([&] { return observer.room().value("mass1") == 2.5; }));
  const auto typed = observer.take();
  for (int ball = 1; ball <= 5; ++ball) CHECK(spells_lifted(typed, ball) == 0);

  desktop.xdotool("sleep 0.5 keydown s");
  CHECK(eventually([&] { return observer.sees_lifted(2); }));
}

TEST_CASE_METHOD(OneWindow, "the join screen takes what is typed and moves no ball") {
  desktop.open_viewer({});
  observer.record(500ms);
  desktop.type(server.where() + "\t\tsad %s##a");
  desktop.xdotool("key Return");
  REQUIRE(eventually([&] { return observer.room().occupant(1) != nullptr; }));
  CHECK(observer.room().occupant(1)->name == "sad %s##a");
  CHECK(spells_lifted(observer.record(1s), 1) == 0);
}

TEST_CASE("a viewer asks for the join code until it is right, and Leave frees the seat") {
  const Server server({"--code", "ABCD2345"});
  Observer observer(server.address(), {{.role = protocol::Role::spectator, .code = "ABCD2345"}});
  Desktop desktop;
  desktop.open_viewer({server.where()});
  const auto complains = [&] {
    const auto is_salmon = [](Colour each) { return each.red > 200 && each.red > each.blue + 80; };
    return find_patch(desktop.capture().cropped({260, 425}, {380, 50}), is_salmon).pixels > 0;
  };
  for (const auto& [problem, code] : {std::pair("needs a join code", "WRONG234"), {"is wrong", "abcd2345"}}) {
    REQUIRE(
        eventually([&, words = problem] { return says(words).match(desktop.viewer_log()) && complains(); }));
    observer.record(500ms);
    desktop.xdotool("key ctrl+a");
    desktop.type(code);
    desktop.xdotool("key Return");
  }
  REQUIRE(eventually([&] { return observer.room().occupant(1) != nullptr; }));
  REQUIRE(appears(desktop, layout::panel_switch, layout::is_strong_blue));
  desktop.click(layout::leave_button);
  CHECK(eventually([&] { return observer.room().occupant(1) == nullptr; }));
}

TEST_CASE(
    "a framebuffer twice the window's size is filled and picked correctly and an empty one is survived") {
  OneWindow student(2);
  student.begin_fault("doubled");
  auto& viewer = student.open();
  const auto balls = [&] {
    return find_patch(layout::sky_and_floor(student.desktop.capture(), 2), layout::is_nearly_white).pixels;
  };
  CHECK(eventually([&] { return balls() > 4 * 2000; }));
  student.desktop.click(2 * layout::red_mass_slider_right_end);
  CHECK(eventually([&] { return student.observer.room().value("mass1") == 20; }));

  student.begin_fault("empty");
  student.observer.record(1s);
  student.end_fault("empty");
  student.desktop.xdotool("sleep 0.5 keydown s");
  CHECK(eventually([&] { return student.observer.sees_lifted(2); }));
  CHECK_FALSE(viewer.wait(0s));
}

TEST_CASE_METHOD(OneWindow, "drawing that blocks for 30 s costs no seat and no memory") {
  set({"ceiling=9"});
  auto& viewer = open();
  desktop.xdotool("keydown a");
  REQUIRE(eventually([&] { return observer["y1_m"] == 8; }));
  begin_fault("blocked");
  CHECK(eventually([&] { return observer["y1_m"] == 1; }));
  desktop.xdotool("keyup a");

  const double before_mib = memory_mib(viewer.id(), "VmRSS");
  for (int part = 0; part < 3; ++part) observer.record(10s);
  CHECK_FALSE(observer.room().occupant(1)->absent);
  CHECK_THAT(server.log(), !says("lost"));
  // That time's snapshots come to 0.7 MiB. AddressSanitizer holds on to freed memory.
  if (!PHYSROOM_SANITIZED) CHECK(memory_mib(viewer.id(), "VmRSS") - before_mib < 0.2);
  CAPTURE(before_mib);

  Observer other(server.address(), {.hello = {.seat = 3}});
  other.ask(protocol::SetValues{.values = {{"max_speed", "1"}, {"restitution", "1"}, {"pulse", "0.7"}}});
  other.client().with([](session::Session& session) { session.hold(0b100); });
  end_fault("blocked");
  CHECK(eventually([&] {
    return find_patch(layout::sky_and_floor(desktop.capture()), layout::is_strong_blue).pixels > 1200;
  }));
}

TEST_CASE("with no display or no OpenGL 3.3 the viewer says so in one line") {
  const Desktop desktop;
  auto old_driver = desktop.environment();
  old_driver.insert({{"MESA_GL_VERSION_OVERRIDE", "2.1"}, {"ASAN_OPTIONS", "detect_leaks=0"}});
  for (const auto& [environment, cause] :
       {std::pair(Environment{{"DISPLAY", ""}, {"WAYLAND_DISPLAY", ""}, {"XDG_RUNTIME_DIR", "/nowhere"}},
                  "no display"),
        {old_driver, "no OpenGL 3.3"}}) {
    const auto outcome = run({"physroom-viewer", "--solo"}, environment);
    CHECK(outcome.status == 1);
    CHECK_THAT(outcome.errors, says(cause));
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
  }
}

TEST_CASE("a solo viewer saves a screenshot and leaves no server or data behind") {
  const TemporaryFolder output;
  const TemporaryFolder scratch;
  Desktop desktop;
  auto& viewer = desktop.open_viewer({"--solo", "--screenshot", output.path() + "/a.png", "--after", "3"},
                                     {{"TMPDIR", scratch.path()}, {"PHYSROOM_CODE", "ABCD2345"}});
  const auto server = std::stoi(read_file(fmt::format("/proc/{0}/task/{0}/children", viewer.id())));
  CHECK(viewer.wait(60s) == 0);
  CHECK(read_file(output.path() + "/a.png").starts_with("\x89PNG"));
  CHECK(kill(server, 0) != 0);
  CHECK(std::filesystem::is_empty(scratch.path()));
}

}  // namespace physroom::test::window_test
