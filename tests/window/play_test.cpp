// A real server and real viewers, each on a screen of its own, worked with xdotool.

#include <csignal>

#include "tests/support/catch.hpp"
#include "tests/support/observer.hpp"
#include "tests/support/status.hpp"
#include "tests/window/layout.hpp"

namespace physroom::test::play_test {
namespace {

/// The white balls, without the thin white of cards, which differ from one student to another.
Patch solid_white(const Desktop& desktop) {
  constexpr int side = 4;
  const auto seen = layout::sky_and_floor(desktop.capture());
  Image solid{seen.size, std::vector<Colour>(seen.pixels.size())};
  for (int y = 0; y + side <= seen.size.y; ++y) {
    for (int x = 0; x + side <= seen.size.x; ++x) {
      if (find_patch(seen.cropped({x, y}, glm::ivec2(side)), layout::is_nearly_white).pixels == side * side)
        solid.pixels[y * seen.size.x + x] = seen.at(x, y);
    }
  }
  return find_patch(solid, layout::is_nearly_white);
}

void play(const std::string& transport) {
  const Server server({"--code", "ABCD2345"});
  const Words join{server.where(), "--code", "abcd2345"};
  // On the Moon, under a ceiling, a held ball bounces slowly and for ever within the view.
  REQUIRE(run(Words{"physroom-ctl", "set"} + join +
              Words{"gravity=moon", "ceiling=11", "restitution=1", "max_speed=2"})
              .status == 0);
  Desktop ana;
  Desktop ben;
  auto& anas_viewer = ana.open_viewer(join + Words{"--transport", transport, "--name", "Ana", "--seat", "3"});
  ben.open_viewer(join + Words{"--transport", transport, "--name", "Ben", "--seat", "4"});
  Observer observer(server.address(),
                    {{.role = protocol::Role::spectator, .code = "ABCD2345"}, session::Transport::tcp});

  const auto bens_view = [&] { return layout::sky_and_floor(ben.capture()); };
  REQUIRE(eventually([&] { return find_patch(bens_view(), layout::is_nearly_white).pixels > 2000; }));
  const auto at_rest = bens_view();
  const float resting_y = find_patch(at_rest, layout::is_nearly_white).centre.y;
  CHECK(find_patch(at_rest, layout::is_strong_blue).pixels == 0);
  CHECK(status_of(server.where())["viewers"]["udp"] == (transport == "udp" ? 2 : 0));

  INFO("Ben holds Ana's key with a free ball's: only the free ball rises");
  ben.xdotool("keydown d keydown a");
  REQUIRE(eventually([&] { return observer.sees_lifted(1); }));
  observer.record(300ms);
  CHECK(observer["y3_m"] == 1);
  ben.xdotool("keyup d keyup a");

  INFO("Ana holds Space, and Ben sees her ball in the air and in full colour");
  ana.xdotool("keydown space");
  CHECK(eventually([&] {
    const auto ball = find_patch(bens_view(), layout::is_strong_blue);
    return ball.pixels > 1200 && ball.centre.y < resting_y - 100;
  }));

  INFO("Ana's viewer freezes with the key down. The exact bound is tested on virtual time.");
  kill(anas_viewer.id(), SIGSTOP);
  observer.record(1500ms);
  CHECK_FALSE(observer.sees_lifted(3));
  kill(anas_viewer.id(), SIGCONT);
  ana.xdotool("keyup space");

  INFO("Ana drags 200 pixels: her view turns, and the server can tell a follower by how much");
  observer.ask(protocol::Follow{.viewer = observer.room().occupant(3)->viewer});
  REQUIRE(run(Words{"physroom-ctl", "restart"} + join).status == 0);
  const auto resting_balls = [](const Desktop& desktop) {
    return find_patch(layout::sky_and_floor(desktop.capture()), layout::is_nearly_white);
  };
  REQUIRE(eventually(
      [&] { return resting_balls(ana).pixels > 2000 && resting_balls(ana).centre.y == near(resting_y, 1); }));
  const float before_x = resting_balls(ana).centre.x;
  ana.drag(layout::empty_canvas - glm::ivec2(100, 0), layout::empty_canvas + glm::ivec2(100, 0));
  CHECK(eventually(
      [&] { return observer.room().followed_camera.value_or(protocol::Camera{}).yaw_deg == near(60, 0.5); }));
  CHECK(eventually([&] { return resting_balls(ana).centre.x < before_x - 20; }));

  INFO("Ben follows Ana, and sees what she sees, also when she zooms");
  ben.click(layout::room_switch);
  REQUIRE(appears(ben, layout::third_seat_dot, layout::is_strong_blue));
  ben.click(layout::first_follow_button + glm::ivec2(0, 46));
  REQUIRE(eventually(
      [&] { return observer.room().occupant(4)->following == observer.room().occupant(3)->viewer; }));
  ben.click(layout::room_switch);
  ana.xdotool("click 4 click 4");
  CHECK(eventually([&] { return observer.room().followed_camera.value().zoom > 1.2; }));
  CHECK(eventually([&] { return solid_white(ben).pixels == near(solid_white(ana).pixels, 20); }));
  CHECK(solid_white(ben).pixels > 1000);
  CHECK(solid_white(ben).centre.x == near(solid_white(ana).centre.x, 2));

  kill(anas_viewer.id(), SIGTERM);
  CHECK(anas_viewer.wait(20s) == 0);
  CHECK(eventually([&] { return observer.room().occupant(3) == nullptr; }));
}

}  // namespace

TEST_CASE("two students play in their windows over TCP") { play("tcp"); }
TEST_CASE("two students play in their windows over UDP", "[smoke]") { play("udp"); }

}  // namespace physroom::test::play_test
