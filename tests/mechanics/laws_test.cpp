// Each law of the engine against its closed form.

#include <numbers>

#include "tests/support/catch.hpp"
#include "tests/support/file_experiment.hpp"

namespace physroom::test::laws_test {

using std::numbers::pi;
constexpr double g = 9.81;

/// The engine's steps are good to 1e-11, and a run has some thousands.
Approx exactly(double value) { return Approx(value).epsilon(1e-7).margin(1e-7); }

/// A scene that has run for some time, in which its energy was accounted for.
struct After : FileExperiment {
  After(double seconds, const std::string& text, const Assignments& settings = {})
      : FileExperiment(text, settings) {
    const double start = balance();
    run_for(seconds);
    CHECK(run.phase() != protocol::Phase::failed);
    CHECK(balance() == near(start, 1e-7 * std::max(1.0, std::abs(start))));
  }
};

TEST_CASE("a projectile has its range, its height and its time in a gate that is thinner than a step") {
  const After shot(2, R"toml(
    parts.b = { is = "ball", at = [0, 0], velocity = ["10*cos(30°)", "10*sin(30°)"] }
    [readouts]
    range = { value = "b.x", when = "b.y < 0" }
    top = { value = "b.y", when = "b.vy < 0" }
    gate = { value = "t", when = "b.x > 2 && b.x < 2.0001" }
    brief = { value = "t", when = "b.y > 25/2/g - 1e-6" })toml");
  CHECK(shot["range"] == exactly(100 * std::sin(pi / 3) / g));
  CHECK(shot["top"] == exactly(25 / (2 * g)));
  CHECK(shot["gate"] == exactly(2 / (10 * std::cos(pi / 6))));
  CHECK(shot["brief"] ==
        near(5 / g - std::sqrt(2e-6 / g), 1e-6));  // it is above that height for under a millisecond
}

TEST_CASE(
    "a block holds on a slope up to the angle of friction, and beyond it slides under the kinetic one") {
  const double slope_deg = GENERATE(30.9, 31.0, 50.0);  // tan 30.96° is 0.6
  const After ramp(0.5, R"toml(
    settings.slope = { value = 0, unit = "°", range = [0, 90] }
    parts.ramp = { is = "track", from = [0, 0], to = ["4*cos(slope)", "4*sin(slope)"], friction = 0.4, static_friction = 0.6 }
    parts.block = { is = "cart", on = "ramp", at = 3, mass = 3 }
    readouts = { a = "block.a", normal = "block.normal", friction = "block.friction" })toml",
                   {{"slope", std::to_string(slope_deg)}});
  const auto [down, in] = std::pair(g * std::sin(slope_deg * pi / 180), g * std::cos(slope_deg * pi / 180));
  CHECK(ramp["normal"] == exactly(3 * in));
  CHECK(ramp["friction"] == exactly(slope_deg < 31 ? 3 * down : 0.4 * 3 * in));
  CHECK(ramp["a"] == exactly(slope_deg < 31 ? 0 : 0.4 * in - down));
}

TEST_CASE(
    "a growing pull breaks static friction at its time, and a block on a spring stops where Coulomb says") {
  const After pulled(3, R"toml(
    parts.table = { is = "track", from = [0, 0], to = [20, 0], friction = 0.2, static_friction = 0.5 }
    parts.block = { is = "cart", on = "table", at = 1, mass = 2 }
    parts.hand = { is = "force", on = "block", fx = "4*t" }
    readouts.slips = { value = "t", when = "block.a > 0" })toml");
  CHECK(pulled["slips"] == exactly(0.5 * 2 * g / 4));

  // Each half swing takes 2 μ m g / k off the amplitude, until that is within μ m g / k.
  const After sprung(4, R"toml(
    parts.table = { is = "track", from = [-2, 0], to = [2, 0], friction = 0.1 }
    parts.block = { is = "cart", on = "table", at = 2.35 }
    parts.coil = { is = "spring", from = [-1, 0], to = "block", stiffness = 25, length = 1 }
    readouts = { x = "block.x", v = "block.v" })toml");
  CHECK(sprung["x"] == exactly(0.35 - 8 * 0.1 * g / 25));
  CHECK(sprung["v"] == exactly(0));
}

TEST_CASE("a body rolls down a slope by its inertia, and over the edge of a table") {
  const double share = GENERATE(0.4, 0.5, 1.0);
  const After roller(1, fmt::format(R"toml(
    parts.hill = {{ is = "surface", through = [[-4, 3], [8, -6]], friction = 0.5 }}
    parts.b = {{ is = "ball", at = [0.12, 0.16], radius = 0.2, inertia = "{} * 0.2^2" }}
    readouts.v = "b.speed")toml",
                                    share));
  CHECK(roller["v"] == exactly(0.6 * g / (1 + share)));
  CHECK(roller["heat_J"] == exactly(0));

  // With no friction it leaves the corner where cos θ = (2 + v² / g r) / 3.
  const After edge(1, R"toml(
    parts.table = { is = "surface", through = [[-1, 0], [0, 0], [0, -1]] }
    parts.b = { is = "ball", at = [-0.1, 0.1], radius = 0.1, velocity = [0.3, 0] }
    readouts.left_at = { value = "b.y", when = "b.ay < 1e-6 - g", keep = "first" })toml");
  CHECK(edge["left_at"] == near(0.1 * (2 + 0.09 / (g * 0.1)) / 3, 1e-6));
}

TEST_CASE("a ball inside a loop falls away where the track would have to pull") {
  const After loop(1, R"toml(
    parts.hoop = { is = "surface", centre = [0, 0], radius = 0.55 }
    parts.b = { is = "ball", at = [0, -0.5], velocity = ["sqrt(3.5*g*0.5)", 0] }
    readouts.left_at = { value = "b.y", when = "b.y > 0.1 && b.ax > -1e-6", keep = "first" })toml");
  CHECK(loop["left_at"] == near(0.5 * (3.5 - 2) / 3, 1e-6));
}

TEST_CASE("a cart on a curved track keeps its energy, and its distance is the arc's length") {
  const After rider(10, R"toml(
    gravity = 0
    parts.bend = { is = "track", through = [[0, 0], [1, 1], [2, 0], [4, 2], [9, 0]] }
    parts.c = { is = "cart", on = "bend", at = 0.5, speed = 0.9 }
    readouts = { s = "c.s", v = "c.v" })toml");
  CHECK(rider["s"] == exactly(9.5));

  // On a level circle, friction under the normal force m v² / r makes the speed v / (1 + μ v t / r).
  const After ring(2, R"toml(
    gravity = 0
    parts.ring = { is = "track", centre = [0, 0], radius = 0.5, friction = 0.1 }
    parts.c = { is = "cart", on = "ring", speed = 5 }
    readouts = { s = "c.s", v = "c.v" })toml");
  CHECK(ring["v"] == exactly(5.0 / 3));
  CHECK(ring["s"] == exactly(5 * std::log(3)));
}

TEST_CASE("ropes go over fixed and moving pulleys, and unwind from a drum") {
  const After tackle(0.5, R"toml(
    [parts]
    moving = { is = "wheel", at = [0, 0], radius = 0.1, pinned = false }
    fixed = { is = "wheel", at = [0.2, 2], radius = 0.1 }
    load = { is = "ball", at = [0, -0.5], mass = 3 }
    hook = { is = "rod", from = "moving", to = "load" }
    effort = { is = "ball", at = [0.3, 1], mass = 2 }
    cord = { is = "rope", path = [[-0.1, 2], "moving", "fixed", "effort"] }
    [readouts]
    a = "load.ay"
    tension = "cord.tension")toml");
  CHECK(tackle["a"] == exactly(g / 11));
  CHECK(tackle["tension"] == exactly(1.5 * (g + g / 11)));

  const After yoyo(0.5, R"toml(
    parts.reel = { is = "wheel", at = [0, 0], radius = 0.1, mass = 1, pinned = false }
    parts.cord = { is = "rope", path = [[0.1, 1], "reel"] }
    readouts = { a = "reel.ay", spin = "reel.spin" })toml");
  CHECK(yoyo["a"] == exactly(-2 * g / 3));
  CHECK(yoyo["spin"] == exactly(2 * g / 3 * 0.5 / 0.1));
}

TEST_CASE("a slack rope over a pulley snaps taut in one impulse, and the run finishes when it runs out") {
  const double wheel_kg = GENERATE(0.0, 1.0);
  const auto text = fmt::format(R"toml(
    [parts]
    floor = {{ is = "surface", through = [[-1, 0], [-0.05, 0]] }}
    pulley = {{ is = "wheel", at = [0, 2], radius = 0.2, mass = {} }}
    resting = {{ is = "ball", at = [-0.2, 0.05], mass = 1 }}
    falling = {{ is = "ball", at = [0.2, 1.5], mass = 2 }}
    cord = {{ is = "rope", path = ["resting", "pulley", "falling"], length = "1.95 + 0.2*pi + 0.5 + 0.3" }}
    [readouts]
    v = {{ value = "resting.vy", when = "resting.vy > 0" }})toml",
                                wheel_kg);
  const After machine(2, text);
  CHECK(machine["v"] == exactly(2 * std::sqrt(2 * g * 0.3) / (3 + wheel_kg / 2)));
  CHECK(machine.run.phase() == protocol::Phase::finished);
  CHECK_THAT(machine.run.ending().value().why.english, says("the rope cord has run out"));
}

TEST_CASE("impacts keep momentum, and follow restitution and friction") {
  // Equal pucks part at a right angle.
  const After pucks(1, R"toml(
    gravity = 0
    parts.a = { is = "ball", at = [0, 0.06], velocity = [2, 0] }
    parts.b = { is = "ball", at = [1, 0] }
    readouts = { dot = "a.vx*b.vx + a.vy*b.vy", struck = "b.speed" })toml");
  CHECK(pucks["dot"] == exactly(0));
  CHECK(pucks["struck"] == exactly(2 * 0.8));

  // The friction impulse is μ (1 + e) m vy, unless less than that makes it roll, at 5/7.
  const double friction = GENERATE(0.05, 0.5);
  const After skip(0.5, fmt::format(R"toml(
    gravity = 0
    parts.floor = {{ is = "surface", through = [[-9, 0], [9, 0]], friction = {}, restitution = 0.5 }}
    parts.b = {{ is = "ball", at = [0, 0.5], velocity = [7, -4] }}
    readouts = {{ vx = "b.vx", vy = "b.vy" }})toml",
                                    friction));
  CHECK(skip["vy"] == exactly(2));
  CHECK(skip["vx"] == exactly(std::max(7 - friction * 6, 5.0)));
}

TEST_CASE("a ball that sticks to the end of a pinned bar keeps its angular momentum") {
  const After bar(1, R"toml(
    gravity = 0
    [parts]
    bar = { is = "beam", from = [0, 0], to = [0, -1], mass = 3 }
    pivot = { is = "pin", body = "bar", at = [0, 0] }
    putty = { is = "ball", at = [-1, -0.9], radius = 0.02, mass = 0.5, velocity = [300, 0] }
    glue = { is = "contact", between = ["putty", "bar"], sticks = true }
    [readouts]
    spin = "putty.spin")toml");
  CHECK(bar["spin"] == exactly(0.5 * 300 * 0.9 / (1 + 0.5 * (0.81 + 0.0009 + 0.4 * 0.0004))));
}

TEST_CASE("a light cart between a wall and one of 10,000 times its mass counts the digits of pi") {
  const After carts(3, R"toml(
    [parts]
    rail = { is = "track", from = [0, 0], to = [20, 0], restitution = 1 }
    light = { is = "cart", on = "rail", at = 0.3 }
    heavy = { is = "cart", on = "rail", at = 1, mass = 10000, speed = -1 }
    [readouts]
    v = "heavy.v")toml");
  // Each of the 157 impacts between them, with one on the wall, turns (V √M, v √m) by 2 atan(1/100).
  CHECK(carts["v"] == exactly(-std::cos(157 * 2 * std::atan(0.01))));
}

TEST_CASE("a bouncing ball comes to rest, and so does a stack that is dropped on") {
  const After stack(6, R"toml(
    restitution = 0.6
    [parts]
    floor = { is = "surface", through = [[-1, 0], [1, 0]], restitution = 0.6 }
    low = { is = "ball", at = [0, 0.05], mass = 0.1 }
    high = { is = "ball", at = [0, 1], mass = 5 }
    [readouts]
    y = "high.y")toml");
  CHECK(stack["y"] == exactly(0.15));
  CHECK(stack["heat_J"] == exactly(5 * g * 0.85));
}

TEST_CASE("springs, drag and attraction have their textbook times") {
  const After damped(5, R"toml(
    gravity = 0
    parts.b = { is = "ball", at = [1.2, 0], mass = 2 }
    parts.coil = { is = "spring", from = [0, 0], to = "b", stiffness = 50, length = 1, damping = 2 }
    readouts.period = { period_of = "coil.stretch", unit = "ms" })toml");
  CHECK(damped["period_ms"] == exactly(2000 * pi / std::sqrt(25 - 0.25)));

  const After buffer(2, R"toml(
    gravity = 0
    parts.b = { is = "ball", at = [2, 0], velocity = [-1, 0] }
    parts.coil = { is = "spring", from = [0, 0], to = "b", stiffness = 100, length = 1, only = "push" }
    readouts.x = "b.x")toml");
  CHECK(buffer["x"] == exactly(2 - pi / 10));

  const After sinking(1, R"toml(
    parts.b = { is = "ball", at = [0, 0], mass = 0.5 }
    parts.oil = { is = "drag", on = "b", linear = 2 }
    readouts.v = "b.vy")toml");
  CHECK(sinking["v"] == exactly(-g / 4 * (1 - std::exp(-4))));

  const After pair(20, R"toml(
    gravity = 0
    attraction = 1
    parts.a = { is = "ball", at = [-0.5, 0], velocity = [0, -0.5] }
    parts.b = { is = "ball", at = [0.5, 0], velocity = [0, 0.5] }
    readouts.year = { period_of = "b.y" })toml");
  CHECK(pair["year"] == exactly(2 * pi * std::sqrt(std::pow(2.0 / 3, 3) / 2)));  // the semi-major axis is 2/3
}

TEST_CASE("a brief push is not stepped over, and a key's force acts only while it is held") {
  After pushed(1, R"toml(
    gravity = 0
    parts.b = { is = "ball", at = [0, 0] }
    parts.tap = { is = "force", on = "b", fx = "1000 * (t > 0.505 && t < 0.506)" }
    parts.turn = { is = "force", on = "b", torque = 0.001, key = 2 }
    readouts = { v = "b.vx", spin = "b.spin" })toml");
  CHECK(pushed["v"] == near(1, 1e-6));
  pushed.hold("s");
  pushed.run_for(0.5);
  pushed.hold("");
  pushed.run_for(0.5);
  CHECK(pushed["spin"] == exactly(0.5));
}

TEST_CASE("a double pendulum of rods follows the built-in one") {
  const After rods(3, R"toml(
    [parts]
    upper = { is = "ball", at = ["sin(120°)", "-cos(120°)"] }
    lower = { is = "ball", at = ["sin(120°) + sin(-10°)", "-cos(120°) - cos(-10°)"] }
    first = { is = "rod", from = [0, 0], to = "upper" }
    second = { is = "rod", from = "upper", to = "lower" }
    [readouts]
    x = "upper.x")toml");
  Experiment built_in("double_pendulum", {{"damping", "0"}});
  built_in.run_for(3);
  CHECK(rods["x"] == near(std::sin(built_in["angle1_deg"] * pi / 180), 1e-6));
}

TEST_CASE("carts that stick keep their momentum, and one then drags the other") {
  FileExperiment scene(R"x(
    parts.rail = { is = 'track', from = [0, 0], to = [10, 0] }
    parts.light = { is = 'cart', on = 'rail', at = 1, speed = 2 }
    parts.heavy = { is = 'cart', on = 'rail', at = 1.5, mass = 3 }
    parts.velcro = { is = 'contact', between = ['light', 'heavy'], sticks = true }
    parts.pull = { is = 'force', on = 'heavy', fx = '8 * (t > 0.5)' }
    readouts.v = 'light.v')x");
  scene.run_for(0.4);
  CHECK(scene["v"] == Approx(0.5).epsilon(1e-9));
  CHECK(scene["heat_J"] == Approx(1.5).epsilon(1e-9));
  scene.run_for(0.6);
  CHECK(scene["v"] == Approx(0.5 + 8.0 / 4 * 0.5).epsilon(1e-9));
}

}  // namespace physroom::test::laws_test
