// Laws that hold in any scene, tried on random ones.

#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <random>

#include "tests/support/catch.hpp"
#include "tests/support/file_experiment.hpp"

namespace physroom::test::random_scenes_test {

/// Balls, a beam, carts and a pulley in a closed box, joined at random. Each body starts in a cell of its
/// own.
class RandomScene {
 public:
  explicit RandomScene(std::uint64_t seed) : random_(seed) {
    add("restitution = {}\n[parts]", restitution());
    add(R"(box = {{ is = "surface", through = [[-2, 0], [{}, {}], [2, 0], [2, 3], [-2, 3], [-2, 0]], {} }})",
        between(-1, 1), between(0, 0.3), material());
    balls = 1 + static_cast<int>(random_() % 5);
    for (int i = 0; i < balls; ++i) add_ball(i);
    if (happens(0.5)) add_beam();
    if (happens(0.5)) add_carts();
    if (balls >= 2 && happens(0.3)) {
      add(R"(pulley = {{ is = "wheel", at = [-1.2, 4], radius = 0.1, mass = {} }})",
          happens(0.5) ? 0 : between(0.1, 2));
      add(R"(cord = {{ is = "rope", path = ["b0", "pulley", "b1"] }})");
    }
    add("[readouts]");
    for (int i = 0; i < balls; ++i) add("x{0} = \"b{0}.x\"\ny{0} = \"b{0}.y\"", i);
  }

  std::string text;
  int balls = 0;
  std::vector<double> radii;

 private:
  template <class... Values>
  void add(fmt::format_string<Values...> line, Values&&... values) {
    text += fmt::format(line, std::forward<Values>(values)...) + "\n";
  }
  /// To three decimals, so that a failing scene can be read.
  double between(double low, double high) {
    return std::round(1000 * std::lerp(low, high, static_cast<double>(random_() % 10001) / 10000)) / 1000;
  }
  bool happens(double chance) { return between(0, 1) < chance; }
  double restitution() { return happens(0.3) ? 0 : happens(0.2) ? 1 : between(0.1, 0.9); }
  std::string material() {
    const double friction = happens(0.3) ? 0 : between(0.05, 0.5);
    const double static_friction = friction * between(1, 1.5);
    return fmt::format("friction = {}, static_friction = {}, restitution = {}", friction, static_friction,
                       restitution());
  }

  void add_ball(int i) {
    const std::array numbers{-1.6 + 0.8 * i + between(-0.1, 0.1),
                             between(1.3, 2.5),
                             radii.emplace_back(between(0.05, 0.25)),
                             between(0.1, 5),
                             between(-4, 4),
                             between(-4, 4),
                             between(-10, 10)};
    add(R"(b{} = {{ is = "ball", at = [{}, {}], radius = {}, mass = {}, velocity = [{}, {}], spin = {} }})",
        i, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4], numbers[5], numbers[6]);
    const auto other =
        i > 0 && happens(0.5) ? fmt::format("\"b{}\"", i - 1) : fmt::format("[{}, 2.9]", numbers[0]);
    switch (random_() % 7) {
      case 0: add(R"(l{0} = {{ is = "rod", from = {1}, to = "b{0}" }})", i, other); break;
      case 1: add(R"(l{0} = {{ is = "rope", path = [{1}, "b{0}"], length = 1.7 }})", i, other); break;
      case 2:
        add(R"(l{0} = {{ is = "spring", from = {1}, to = "b{0}", stiffness = 40, damping = 0.5, only = "pull" }})",
            i, other);
        break;
      case 3: add(R"(l{0} = {{ is = "drag", on = "b{0}", linear = 0.3, quadratic = 0.2 }})", i); break;
      case 4: add(R"x(l{0} = {{ is = "force", on = "b{0}", fx = "3*sin(4*t)", torque = 0.01 }})x", i); break;
      default: break;
    }
    if (i > 0 && happens(0.3))
      add(R"(c{0} = {{ is = "contact", between = ["b0", "b{0}"], {1} }})", i,
          happens(0.3) ? "sticks = true" : material());
  }

  void add_beam() {
    add(R"(beam = {{ is = "beam", from = [-1, 0.8], to = [1, 0.8], mass = {} }})", between(0.5, 5));
    add(R"(pivot = {{ is = "pin", body = "beam", at = [{}, 0.8] }})", between(-0.3, 0.3));
    add(R"(grip = {{ is = "contact", between = ["b0", "beam"], {} }})", material());
  }

  void add_carts() {
    add(R"(rail = {{ is = "track", {}, {} }})",
        happens(0.5) ? "centre = [0, 5], radius = 0.8" : "through = [[-2, 5], [0, 4.2], [1, 4.4], [2, 5]]",
        material());
    for (int i = 0; i < 2; ++i)
      add(R"(cart{0} = {{ is = "cart", on = "rail", at = {1}, speed = {2} }})", i, 1 + i, between(-3, 3));
    if (happens(0.5)) add(R"(tie = {{ is = "spring", from = "cart0", to = "b0", stiffness = 10 }})");
  }

  std::mt19937_64 random_;
};

void check_nothing_has_passed_through(const RandomScene& scene, const FileExperiment& now) {
  constexpr double allowed_m = 1e-8;
  const auto place = [&](int i) {
    return glm::dvec2(now[fmt::format("x{}", i)], now[fmt::format("y{}", i)]);
  };
  for (int i = 0; i < scene.balls; ++i) {
    const double radius = scene.radii[i] - allowed_m;
    if (std::abs(place(i).x) > 2 - radius || place(i).y < radius || place(i).y > 3 - radius)
      FAIL("ball " << i << " has left the box");
    for (int other = 0; other < i; ++other) {
      if (glm::distance(place(i), place(other)) < radius + scene.radii[other])
        FAIL("ball " << i << " is inside another");
    }
  }
}

void check_scene(std::uint64_t seed) {
  const RandomScene scene(seed);
  CAPTURE(seed, scene.text);
  FileExperiment usual(scene.text);
  const double start = usual.balance();
  const double size = std::max(usual["kinetic_J"] + std::abs(usual["potential_J"]), 1.0);
  for (int tenths = 1; tenths <= 40; ++tenths) {
    usual.run_for(0.1);
    if (const auto ending = usual.run.ending(); ending && ending->is_failure)
      FAIL(ending->why.english << " by " << tenths);
    if (!(std::abs(usual.balance() - start) < 1e-6 * size))
      FAIL("the balance is off by " << usual.balance() - start << " by " << tenths);
    check_nothing_has_passed_through(scene, usual);
    // Round balls that collide make any difference grow about tenfold each time, so the rates are compared
    // early.
    if (tenths != 10) continue;
    for (const int tick_rate_hz : {30, 240}) {
      FileExperiment other(scene.text);
      other.run_for(1, tick_rate_hz);
      for (const auto* readout : {"x0", "y0", "heat_J"})
        CHECK(other[readout] == Approx(usual[readout]).epsilon(1e-6).margin(1e-6));
    }
  }
}

TEST_CASE("in random scenes the energy is accounted for, nothing passes through, and tick rates agree") {
  for (std::uint64_t seed = 1; seed <= 60; ++seed) check_scene(seed);
}

TEST_CASE("two contacts that nearly coincide do not take turns for ever") {
  check_scene(GENERATE(1308, 1401, 2840));
}

TEST_CASE("a ball that meets a beam just before it rolls off the end hits it at any tick rate") {
  check_scene(GENERATE(1387, 1797));
}

TEST_CASE("a wedged contact that can neither hold nor slip is no jam if something can open") {
  check_scene(GENERATE(476, 1477));
}

TEST_CASE("the same in many more random scenes", "[.many]") { check_scene(GENERATE(range(61, 6001))); }

}  // namespace physroom::test::random_scenes_test
