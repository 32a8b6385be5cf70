// What a scene file has besides its mechanics: launchers, gates, live settings, a picture, handles and
// secrets.

#include <glm/geometric.hpp>
#include <numbers>

#include "protocol/codec.hpp"
#include "tests/support/drawn.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/large_scenes.hpp"
#include "tests/support/shelf.hpp"

namespace physroom::test::apparatus_test {
namespace {

using protocol::Phase;

double setting_of(const Experiment& scene, std::string_view name) {
  return scene.run.settings().values()[scene.run.settings().index_of(name)];
}

bool is_in_view(const Experiment& scene, double x_m, double y_m) {
  const auto pose = pose_of(scene.run);
  const auto& view = pose.description().view;
  const auto target = pose.point(view.target).value();
  return std::abs(x_m - target.x) < pose.picture().value(view.half_width) &&
         std::abs(y_m - target.y) < pose.picture().value(view.half_height);
}

double half_width_of(const Experiment& scene) {
  return pose_of(scene.run).picture().value(scene.run.description().view.half_width).value();
}

/// The readouts that students do not get while the setting is hidden.
std::string withheld(const std::string& text, const std::string& setting) {
  FileExperiment scene(text);
  auto access = scene.run.settings().policy().access;
  access[scene.run.settings().index_of(setting)] = scenes::Access::hidden;
  scene.run.set_access(access);
  const auto channels = scene.run.model().redacted_channels();
  std::string names;
  for (std::size_t i = 0; i < scene.run.description().channels.size(); ++i) {
    const auto& name = scene.run.description().channels[i].name;
    if (!name.empty() && std::ranges::count(channels, static_cast<protocol::Index>(i)) > 0)
      names += " " + name;
  }
  return names;
}

}  // namespace

TEST_CASE("a launcher holds its ball until its key is pressed, and each press fires it afresh") {
  Experiment scene(all_scenes().at("five_launchers"));
  const auto balance = [&] { return scene.account() - scene["work_J"]; };
  const double start = balance();
  scene.run_for(0.5);
  CHECK(scene["kinetic_J"] == 0);
  scene.hold("ag");
  scene.run_for(2);
  const double first_m = scene["landing1_m"];
  CHECK_FALSE(scene.sample().find("landing2_m"));

  INFO("a new aim takes that ball back, and forgets its landing alone");
  const auto run = scene.run.snapshot().run;
  REQUIRE(scene.run.set(Assignments{{"speed1", "10"}}));
  CHECK(scene.run.snapshot().run == run);
  CHECK_FALSE(scene.sample().find("landing1_m"));
  CHECK(scene.sample().find("landing5_m"));
  CHECK(scene.run.snapshot().jumps == std::vector<std::uint8_t>{1, 0, 0, 0, 0});

  scene.hold("");
  scene.hold("a");
  scene.run_for(2);
  CHECK(scene["landing1_m"] > first_m + 3);
  scene.hold("");
  scene.hold("a");
  CHECK_FALSE(scene.sample().find("landing1_m"));
  CHECK(balance() == Approx(start).epsilon(1e-8));
}

TEST_CASE("a launcher does not take its ball back while another body is in it") {
  FileExperiment scene(R"(
    gravity = 0
    parts.ball = { is = "ball", at = [0, 0] }
    parts.gun = { is = "launcher", body = "ball", speed = 2, key = 1 }
    parts.other = { is = "ball", at = [0, 1], velocity = [0, -1] }
    readouts.x = "ball.x")");
  for (const auto& [keys, seconds] : {std::pair("a", 0.5), {"", 0.5}, {"a", 0.5}}) {
    scene.hold(keys);
    scene.run_for(seconds);
  }
  CHECK(scene["x"] == Approx(3));
}

TEST_CASE("the whole of a launcher is in view, whichever way it points") {
  for (const int angle_deg : {0, 90, 180}) {
    const FileExperiment scene(
        fmt::format("[parts]\nb = {{ is = 'ball', at = [0, 1], radius = 0.3 }}\n"
                    "floor = {{ is = 'surface', through = [[-1, 0.7], [1, 0.7]] }}\n"
                    "gun = {{ is = 'launcher', body = 'b', speed = 0.1, angle = '{}°' }}\n",
                    angle_deg));
    const double angle = angle_deg * std::numbers::pi / 180;
    const double back_m = 0.3 * (4.2 + 1.6);  // the far rim of its wheel
    CHECK(is_in_view(scene, -back_m * std::cos(angle), 1 - back_m * std::sin(angle)));
  }
}

TEST_CASE("a light gate times each pass, on every lap of a circle too") {
  FileExperiment scene(R"(
    gravity = 0
    [parts]
    ring = { is = "track", centre = [0, 0], radius = 1 }
    cart = { is = "cart", on = "ring", speed = 4, length = 0.02 }
    gate = { is = "gate", on = "ring", at = 1 }
    under = { is = "gate", on = "ring", at = 0 }
    [readouts]
    time = "gate.time"
    duration = "gate.duration"
    twice = "2 * gate.speed"
    left = "under.duration"
    where = { value = "cart.s", when = "gate.blocked > 0" })");
  for (const auto* readout : {"time", "duration", "twice"}) CHECK_FALSE(scene.sample().find(readout));
  scene.run_for(1);
  CHECK(scene["time"] == Approx(0.99 / 4).epsilon(1e-8));
  CHECK(scene["duration"] == Approx(0.005).epsilon(1e-7));
  CHECK(scene["twice"] == Approx(8).epsilon(1e-7));
  CHECK_FALSE(scene.sample().find("left"));
  scene.run_for(1);
  CHECK(scene["where"] == Approx(0.99 + 2 * std::numbers::pi).epsilon(1e-8));
  CHECK(scene["left"] == Approx(0.005).epsilon(1e-7));
}

TEST_CASE("a run goes on when a live setting changes, and starts over for any other") {
  Experiment scene(all_scenes().at("mass_on_spring"));
  scene.run_for(3);
  const double x_m = scene["x_m"];
  REQUIRE(scene.run.set(Assignments{{"damping", "1"}}));
  CHECK(scene["x_m"] == x_m);
  CHECK_FALSE(scene.sample().find("period_s"));
  scene.run_for(4);
  CHECK(scene["period_s"] == Approx(2 * std::numbers::pi / std::sqrt(20 - 1)).epsilon(1e-6));
  REQUIRE(scene.run.set(Assignments{{"mass", "1"}}));
  CHECK(scene.run.snapshot().time_s == 0);
  CHECK(scene.run.phase() == Phase::running);
  CHECK(scene["x_m"] == Approx(0.3));
}

TEST_CASE(
    "a seat's new mass empties only its own light gate, and its new starting speed starts the run over") {
  FileExperiment scene(R"(
    settings = { m1 = { value = 1 }, shared = { value = 1 }, u1 = { value = 2 } }
    parts.low = { is = "track", from = [0, 0], to = [9, 0] }
    parts.high = { is = "track", from = [0, 1], to = [9, 1] }
    parts.a = { is = "cart", on = "low", at = 1, mass = "m1", speed = "u1", seat = 1 }
    parts.b = { is = "cart", on = "high", at = 1, speed = 3, seat = 2 }
    parts.near = { is = "gate", on = "low", at = 2 }
    parts.far = { is = "gate", on = "high", at = 2 }
    readouts = { v1 = { value = "near.speed", seat = 1 }, v2 = { value = "far.speed", seat = 2 } })");
  scene.run_for(1);
  REQUIRE(scene.run.set(Assignments{{"m1", "2"}}));
  CHECK_FALSE(scene.sample().find("v1"));
  CHECK(scene["v2"] == near(3, 1e-9));
  REQUIRE(scene.run.set(Assignments{{"u1", "4"}}));
  scene.run_for(1);
  CHECK(scene["v1"] == near(4, 1e-9));
  CHECK(scene.run.description().settings.at(1).name == "u1");  // beside the other of its group
}

TEST_CASE("a ladder is a beam that is pinned to two carts") {
  FileExperiment scene(R"(
    parts.floor = { is = "track", from = [0, 0], to = [9, 0], friction = 0.5 }
    parts.wall = { is = "track", from = [0, 0], to = [0, 9] }
    parts.foot = { is = "cart", on = "floor", at = 3, mass = 1e-3 }
    parts.top = { is = "cart", on = "wall", at = 4, mass = 1e-3 }
    parts.ladder = { is = "beam", from = [3, 0], to = [0, 4], mass = 10 }
    parts.low = { is = "pin", body = "ladder", at = [3, 0], to = "foot" }
    parts.high = { is = "pin", body = "ladder", at = [0, 4], to = "top" }
    readouts.friction = "abs(foot.friction) / g")");
  scene.run_for(1);
  CHECK(scene["friction"] == near((10.0 / 2 + 1e-3) * 3 / 4, 1e-6));
}

TEST_CASE("a rope that has wound round a post keeps its turns through a live change") {
  const std::string text = R"(
    gravity = 0
    settings.m = { value = 1, live = true }
    parts.post = { is = "wheel", at = [0, 0], radius = 0.02, inertia = 1e12 }
    parts.ball = { is = "ball", at = [0.02, -1], velocity = [8, 0], mass = "m", radius = 0.01 }
    parts.cord = { is = "rope", path = ["post", "ball"] }
    readouts.x = "ball.x")";
  FileExperiment changed(text);
  FileExperiment plain(text);
  changed.run_for(1);
  REQUIRE(changed.run.set(Assignments{{"m", "2"}}));
  changed.run_for(0.5);
  plain.run_for(1.5);
  CHECK(changed["x"] == near(plain["x"], 1e-7));
}

TEST_CASE("a slider that moves the apparatus causes one new description, and a mass none after its first") {
  Experiment scene(all_scenes().at("incline"));
  const auto rail_top = [&] {
    return pose_of(scene.run).place(scene.run.description().lines[0].through[1]).value().y;
  };
  const auto first = scene.run.description().id;
  for (const auto* angle : {"25", "30", "40", "20", "30"}) {
    REQUIRE(scene.run.set(Assignments{{"angle", angle}}));
    CHECK(scene.run.description().id == first + 1);
  }
  CHECK(rail_top() == near(1, 0.1));
  for (const auto* mass : {"1", "2", "3"}) REQUIRE(scene.run.set(Assignments{{"mass", mass}}));
  CHECK(scene.run.description().id == first + 2);
  CHECK(arrows_of(scene.run).at(0).vector.y == Approx(-3 * 9.81));
}

TEST_CASE("a rope sags by about as much as its slack allows, and is straight once it is taut") {
  FileExperiment scene(R"(
    gravity = 0
    parts.ball = { is = "ball", at = [1, 0], velocity = [0.1, 0] }
    parts.cord = { is = "rope", path = [[0, 0], "ball"], length = 1.1 })");
  const auto drawn = [&] { return session::points_of(scene.run.description().lines[0], pose_of(scene.run)); };
  double length_m = 0;
  const auto slack = drawn();
  for (std::size_t i = 1; i < slack.size(); ++i) length_m += glm::distance(slack[i - 1], slack[i]);
  CHECK(length_m == Approx(1.1).epsilon(0.01));
  CHECK(slack[slack.size() / 2].y < -0.15);
  scene.run_for(1.5);
  CHECK(drawn().size() == 2);
}

TEST_CASE(
    "the view frames the motion before it happens, leaves out a long floor, and follows a body that goes "
    "further") {
  Experiment usual(all_scenes().at("projectile"));
  CHECK(is_in_view(usual, 6.5, 0));
  CHECK(is_in_view(usual, 3.2, 1.7));
  CHECK(half_width_of(usual) < 5);

  Experiment far(all_scenes().at("projectile"), {{"speed", "20"}});
  while (far.run.phase() == Phase::running) {
    far.run_for(0.1);
    REQUIRE(is_in_view(far, far["x_m"], far["y_m"]));
  }
  far.run.restart();
  CHECK(is_in_view(far, 40, 0));

  FileExperiment falling("parts.ball = { is = 'ball', at = [0, 0] }");
  const double at_first_m = half_width_of(falling);
  falling.run_for(60);
  CHECK(half_width_of(falling) < 40 * at_first_m);
}

TEST_CASE("dragging a body sets where it starts, and letting go starts it") {
  Experiment cradle(all_scenes().at("newtons_cradle"));
  cradle.run_for(0.2);
  cradle.run.drag(0, -0.2 - 0.8, 0.5 - 0.8);
  CHECK(setting_of(cradle, "angle") == 45);
  CHECK(cradle.run.phase() == Phase::waiting);
  cradle.run.drag(0, -3, 3);
  CHECK(setting_of(cradle, "angle") == 80);
  cradle.run.release(0);
  CHECK(cradle.run.phase() == Phase::running);

  FileExperiment polar(R"toml(
    settings.r = { value = 100, unit = "cm", range = [20, 200] }
    settings.a = { value = 170, unit = "°", range = [-180, 180] }
    settings.m = { value = 1, unit = "kg" }
    parts.bob = { is = "ball", at = ["r * sin(a)", "-r * cos(a) + 0 * m"] })toml");
  polar.run.drag(0, -0.3, 0.4);
  CHECK(setting_of(polar, "r") == 50);
  CHECK(setting_of(polar, "a") == -143);
  CHECK(setting_of(polar, "m") == 1);

  Experiment slope(all_scenes().at("incline"), {{"angle", "30"}});
  slope.run.drag(0, std::sqrt(0.75) - 0.05, 0.5 + 0.05 * std::sqrt(3));
  CHECK(setting_of(slope, "start") == 1);
}

TEST_CASE("aiming one launcher by its sight leaves the others' balls in flight") {
  Experiment scene(all_scenes().at("five_launchers"));
  scene.hold("s");
  scene.run_for(0.3);
  scene.run.drag(0, 4 + std::sqrt(3), 2);
  scene.run.release(0);
  CHECK(setting_of(scene, "angle1") == 30);
  CHECK(scene.run.snapshot().time_s == Approx(0.3));
  CHECK(scene.run.description().handles[1].seat == 2);
}

TEST_CASE("the formulas say which readouts restate a hidden setting, and which settings the picture shows") {
  const std::string text = R"(
    gravity = "world"
    [settings]
    m = { value = 1 }
    k = { value = 9 }
    mu = { value = 0.1 }
    u = { value = 1 }
    world = { value = 9 }
    x0 = { value = 1 }
    [parts]
    rail = { is = "track", from = [0, 0], to = [3, 0], friction = "mu" }
    cart = { is = "cart", on = "rail", at = "x0", mass = "m", speed = "u" }
    other = { is = "ball", at = [0, 5] }
    coil = { is = "spring", from = [0, 0], to = "cart", stiffness = "k" }
    [readouts]
    s = "cart.s"
    v = "cart.v"
    a = "cart.a"
    p = "cart.px"
    other_p = "other.py"
    weight = "m * g"
    pull = "coil.tension"
    normal = "cart.normal"
    friction = "cart.friction"
    when_heavy = { value = "t", when = "t > m" }
    period = { period_of = "cart.v" })";
  CHECK(withheld(text, "m") == " p weight normal friction when_heavy kinetic_J potential_J energy_J heat_J");
  CHECK(withheld(text, "k") == " pull normal friction potential_J energy_J heat_J");
  CHECK(withheld(text, "mu") == " friction heat_J");
  CHECK(withheld(text, "u") == " v p normal friction kinetic_J potential_J energy_J heat_J");
  CHECK(withheld(text, "world") == " a weight normal friction potential_J energy_J heat_J");
  const FileExperiment scene(text);
  for (const auto& setting : scene.run.description().settings)
    CHECK(setting.in_picture == (setting.name == "x0"));
}

TEST_CASE("what only one seat's parts use belongs to that seat") {
  const FileExperiment scene(R"(
    [settings]
    own = { value = 1 }
    both = { value = 1 }
    push = { value = 1 }
    freed = { value = 1, seat = 0 }
    [parts]
    first = { is = "ball", at = [0, "freed"], mass = "own * both", seat = 2 }
    second = { is = "ball", at = [1, 0], mass = "both", seat = 3 }
    hand = { is = "force", on = "second", fx = "push", key = 4 }
    anyone = { is = "force", on = "second", fy = 1, key = 1, seat = 0, label = "hop" })");
  std::vector<int> seats;
  for (const auto& setting : scene.run.description().settings) seats.push_back(setting.seat);
  CHECK(seats == std::vector{2, 0, 0, 4});
  CHECK(scene.run.description().handles.at(0).seat == 2);
  CHECK(scene.run.description().keys == std::vector<protocol::Key>{{0, "hop", 0}, {3, "hand", 4}});
}

TEST_CASE("a mistake in a look, a preset, a launcher or a gate gets its line and its cause") {
  const auto [line, cause] = GENERATE(table<std::string, std::string>(
      {{"parts.c = { is = 'ball', at = [1, 1], look = 'puk' }", "did you mean \"puck\""},
       {"parts.c = { is = 'ball', at = [1, 1], colour = 'gren' }", "did you mean \"green\""},
       {"parts.c = { is = 'ball', at = [1, 1], colour = '#12345G' }", "six digits"},
       {"parts.c = { is = 'ball', at = [1, 1], seat = 6 }", "seat must be from 1 to 5"},
       {"parts.c = { is = 'ball', at = [1, 1], handle = 'n' }", "use one of m"},
       {"parts.c = { is = 'ball', at = [1, 1], handle = true }", "a list of two, or false"},
       {"parts.c = { is = 'launcher', body = 'b', speed = 1, key = 1 }", "has a rod, a rope or a pin"},
       {"parts.c = { is = 'gate', at = 1 }", "for carts `on` a track"},
       {"presets.Light = { set = { m = 0 } }", "with the preset \"Light\", the ball b has a mass of 0"},
       {"presets.Light = { set = { m = 11 } }", "too large"},
       {"presets.Light = { help = 'x' }", "needs `set`"},
       {"settings.n = { value = 'tin', choices = { iron = 7, lead = 11 } }", "no choice \"tin\""},
       {"settings.n = { value = 1, marks = { 2 = 3 } }", "cannot name a value"},
       {"view = [0, 1]", "two corners"},
       {"view = [[0, 0], [0, 1]]", "no width or no height"}}));
  const auto text =
      "settings.m = { value = 1 }\nparts.b = { is = 'ball', at = [0, 0], mass = 'm' }\n"
      "parts.r = { is = 'rod', from = [0, 1], to = 'b' }\n" +
      line;
  CHECK_THAT(refusal_of(scene_files::define({"my.toml", text})), says("my.toml:4: ") && says(cause));
}

TEST_CASE("a scene of 100 bodies can be sent, with diagrams for as many as there is room for") {
  const auto [text, least] = GENERATE(table<std::string, int>(
      {{chain_scene(100), 15}, {rain_scene(100, 50), 15}, {train_scene(50), 8}, {train_scene(100), 0}}));
  const FileExperiment scene(text);
  CHECK(protocol::encode(scene.run.description()).size() <= protocol::max_to_viewer_bytes);
  const auto nets =
      std::ranges::count(scene.run.description().arrows, protocol::ArrowKind::net, &protocol::Arrow::kind);
  CHECK(nets >= least);
  CHECK(nets < 100);
}

TEST_CASE("a scene with too many ways to touch is refused") {
  CHECK_THAT(refusal_of(scene_files::define({"my.toml", rain_scene(100, 60)})),
             says("10850 ways, and the limit is 10000"));
}

TEST_CASE("a run that is put off after every piece of work comes to just what it would have") {
  const auto text =
      GENERATE(pile_scene(25) + "[readouts]\nx = 'b24.x'", rain_scene(4, 12) + "[readouts]\nx = 'b1.x'");
  FileExperiment whole(text);
  FileExperiment broken(text);
  whole.run.advance(0.6);
  int turns = 0;
  for (double left_s = 0.6; left_s > 0; ++turns) left_s -= broken.run.advance(left_s, [] { return true; });
  broken.run.finish_moment();
  CHECK(turns > 5);
  CHECK(broken["x"] == near(whole["x"], 1e-9));
  CHECK(broken["heat_J"] == near(whole["heat_J"], 1e-9));
}

TEST_CASE("a run in which too much bears on everything else ends with that reason") {
  std::string text = "[parts]\nhub = { is = 'ball', at = [0, 0] }\n";
  for (int i = 0; i < 290; ++i)
    text += fmt::format("r{0} = {{ is = 'rod', from = [{0}, 1], to = 'hub' }}\n", i);
  FileExperiment scene(text);
  scene.run_for(0.1);
  CHECK(scene.run.phase() == Phase::failed);
  CHECK_THAT(scene.run.ending().value().why.english, says("too many of its parts bear on each other"));
}

}  // namespace physroom::test::apparatus_test
