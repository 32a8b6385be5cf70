// Each scene on the shelf is held to its textbook's answer, and to what must be true of them all.

#include <filesystem>
#include <numbers>
#include <random>

#include "protocol/codec.hpp"
#include "protocol/settings.hpp"
#include "protocol/validation.hpp"
#include "server/snapshots/redaction.hpp"
#include "tests/support/experiment.hpp"
#include "tests/support/shelf.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::shelf_scenes_test {
namespace {

using std::cos;
using std::sin;
using std::sqrt;
constexpr double g = 9.81;
constexpr double pi = std::numbers::pi;
constexpr double deg = pi / 180;

struct Law {
  std::string scene;
  Assignments settings;
  double seconds;
  std::vector<std::pair<std::string, double>> answers;
  std::string keys;
};

double orbit_days(double distance_m, double speed_m_s) {
  const double mu = 6.6743e-11 * (1.98841e30 + 5.9722e24);
  return 2 * pi * sqrt(std::pow(1 / (2 / distance_m - speed_m_s * speed_m_s / mu), 3) / mu) / 86400;
}

std::vector<Law> laws_of_forces() {
  const double pulled = 0.1 * g / 0.9;
  const double sliding = g * (sin(30 * deg) - 0.2 * cos(30 * deg));
  const auto rolling_s = [](double inertia) { return sqrt(2 * 1.6 * (1 + inertia) / (g * sin(8 * deg))); };
  return {
      {"free_fall",
       {},
       1,
       {{"fall_time_s", sqrt(4 / g)},
        {"landing_speed_m_s", sqrt(4 * g)},
        {"gate_speed_m_s", 0.1 / (sqrt(2 * 1.65 / g) - sqrt(2 * 1.55 / g))}}},
      {"projectile",
       {{"angle", "30"}},
       1,
       {{"range_m", 64 * sin(60 * deg) / g}, {"peak_m", 16 / (2 * g)}, {"flight_time_s", 8 / g}}},
      {"cart_and_weight",
       {},
       2,
       {{"a_m_s2", pulled},
        {"tension_N", 0.8 * pulled},
        {"gate_time_s", sqrt(1.4 / pulled) - sqrt(1 / pulled)}}},
      {"incline",
       {{"angle", "30"}, {"friction", "0.2"}},
       2,
       {{"a_m_s2", sliding}, {"normal_N", 0.5 * g * cos(30 * deg)}, {"run_time_s", sqrt(3.2 / sliding)}}},
      {"friction", {}, 4, {{"breakaway_N", 0.5 * g}, {"friction_N", 0.3 * g}}},
      {"atwood",
       {{"pulley_mass", "1"}},
       3,
       {{"a_m_s2", 0.05 * g / 1.55}, {"left_tension_N", 0.55 * g * (1 - 0.05 / 1.55)}}},
      {"terminal_velocity", {{"height", "8"}}, 5, {{"gate_speed_m_s", sqrt(0.004 * g / 0.01)}}},
      {"circular_motion", {}, 5, {{"tension_N", 0.25 * 1.5 * 1.5 / 0.6}, {"period_s", 2 * pi * 0.6 / 1.5}}},
      {"loop", {}, 2, {{"left_at_m", (4.4 * 4.4 / g + 0.5) / 3}}},
      {"loop", {{"speed", "5"}}, 1, {{"top_speed_m_s", sqrt(25 - 2 * g)}}},
      {"rolling_race",
       {},
       3,
       {{"sphere_time_s", rolling_s(0.4)}, {"disc_time_s", rolling_s(0.5)}, {"hoop_time_s", rolling_s(1)}}},
      {"moments",
       {{"pivot", "10"}, {"m1", "100"}, {"d2", "35"}},
       2,
       {{"tilt_deg", 0}, {"right_moment_N_m", 0.05 * g}}},
      {"orbit", {{"speed", "20"}}, 4, {{"period_day", orbit_days(149597870700, 20000)}}},
      {"tug_of_war",
       {},
       1,
       {{"a_m_s2", -70.0 / 200}, {"x_m", -70.0 / 400}, {"tension_N", 100 - 80 * 70.0 / 200}},
       "asd"},
      {"five_satellites",
       {},
       2,
       {{"altitude3_km", 14000 - 6371}, {"speed3_km_s", sqrt(6.6743e-11 * 5.9722e24 / 14e6) / 1000}}},
      {"five_launchers", {}, 2, {{"landing2_m", 3 + sqrt(32.0) * (sqrt(32.0) + sqrt(32 + 4 * g)) / g}}, "s"},
      {"seesaw", {{"place4", "90"}, {"place5", "85"}}, 1, {{"tilt_deg", 0}, {"total_N_m", 0}}},
  };
}

std::vector<Law> laws_of_energy_and_momentum() {
  const double omega = 2 * pi;
  return {
      {"hookes_law", {}, 4, {{"extension_cm", 100 * 0.4 * g / 25}}},
      {"mass_on_spring", {}, 4, {{"period_s", 2 * pi * sqrt(0.05)}, {"energy_J", 10 * 0.09 / 2}}},
      {"resonance",
       {{"damping", "2"}},
       9,
       {{"amplitude_cm", 100 / std::hypot(20 - 0.5 * omega * omega, 2 * omega)}}},
      {"cart_collisions",
       {{"m2", "1"}, {"restitution", "0.5"}},
       4,
       {{"right_gate_m_s", 0.3}, {"v1_m_s", 0}, {"heat_J", 0.045}}},
      {"puck_collisions",
       {},
       2,
       {{"angle1_deg", 60}, {"angle2_deg", -30}, {"v1_m_s", 0.3}, {"px_kg_m_s", 0.12}}},
      {"impulse",
       {},
       3,
       {{"impulse_N_s", 1}, {"peak_force_N", sqrt(30.0)}, {"contact_time_s", pi * sqrt(0.5 / 60)}}},
      {"ballistic_pendulum", {}, 2, {{"rise_cm", 100 * std::pow(1.2 / 0.62, 2) / (2 * g)}}},
      {"newtons_cradle", {}, 1, {{"swing_deg", 35}, {"first_v_m_s", 0}}},
  };
}

void check_law(const Law& law) {
  CAPTURE(law.scene);
  Experiment scene(all_scenes().at(law.scene), law.settings);
  scene.hold(law.keys);
  scene.run_for(law.seconds);
  for (const auto& [column, answer] : law.answers) {
    CAPTURE(column);
    CHECK(scene[column] == Approx(answer).epsilon(1e-6).margin(1e-8));
  }
}

/// Every combination of the ends of its settings' ranges, or if there are more than `most`, a seeded choice
/// of them.
std::vector<Assignments> corners_of(const protocol::Description& scene, std::size_t most) {
  const std::size_t all = std::size_t{1} << scene.settings.size();
  std::mt19937_64 random;
  std::vector<Assignments> corners;
  for (std::size_t i = 0; i < std::min(all, most); ++i) {
    const std::size_t bits = all <= most ? i : i < 2 ? i * (all - 1) : random();
    auto& corner = corners.emplace_back();
    for (const auto& setting : scene.settings) {
      const double value = (bits >> (corner.size()) & 1) != 0 ? setting.max : setting.min;
      corner.push_back({setting.name, protocol::format_value(setting, value)});
    }
  }
  return corners;
}

void check_corners(std::size_t most, double seconds) {
  const auto definition = GENERATE(from_range(shelf_scenes()));
  for (const auto& corner : corners_of(scenes::SceneRun(definition).description(), most)) {
    std::string which = definition.name;
    for (const auto& [name, value] : corner) which += fmt::format(" {}={}", name, value);
    CAPTURE(which);
    Experiment scene(definition, corner);
    const auto balance = [&] { return scene.account() - scene["work_J"]; };
    const double start = balance();
    scene.hold("asdfg");
    scene.run_for(seconds, 30);
    REQUIRE(scene.run.ending().value_or(scenes::Ending()).why.empty());
    REQUIRE(scene.run.phase() != protocol::Phase::failed);
    const double size =
        scene["kinetic_J"] + std::abs(scene["potential_J"]) + scene["heat_J"] + std::abs(start);
    REQUIRE(std::abs(balance() - start) <= 1e-6 * size + 1e-9);
  }
}

}  // namespace

TEST_CASE("every file in the folder of scenes is on the shelf, with a law to its name") {
  auto laws = laws_of_forces();
  std::ranges::copy(laws_of_energy_and_momentum(), std::back_inserter(laws));
  int for_five = 0;
  for (const auto& entry : std::filesystem::directory_iterator(source_path("scenes"))) {
    const auto name = entry.path().stem().string();
    CAPTURE(name);
    REQUIRE(all_scenes().resolve(name));
    CHECK((name == "curved_track" || std::ranges::count(laws, name, &Law::scene) > 0));
    const scenes::SceneRun run(all_scenes().at(name));
    for_five += std::ranges::count_if(run.description().labels, &protocol::Label::seat) == 5 ? 1 : 0;
  }
  CHECK(shelf_scenes().size() >= 20);
  CHECK(for_five >= 4);
}

TEST_CASE("the shelf's scenes of forces give the textbook's answers") {
  check_law(GENERATE(from_range(laws_of_forces())));
}

TEST_CASE("the shelf's scenes of energy and momentum give the textbook's answers") {
  check_law(GENERATE(from_range(laws_of_energy_and_momentum())));
}

TEST_CASE(
    "the cart on the curved track turns at the height that it started from, and friction makes that lower") {
  Experiment smooth(all_scenes().at("curved_track"));
  Experiment rough(all_scenes().at("curved_track"), {{"friction", "0.05"}});
  const double start_m = smooth["height_m"];
  for (auto* each : {&smooth, &rough}) each->run_for(2.5);
  CHECK(smooth["turn_m"] == Approx(start_m).epsilon(1e-7));
  CHECK(rough["turn_m"] < start_m - 0.1);
}

TEST_CASE("every shelf scene runs, and keeps its energy account, at corners of its settings") {
  check_corners(PHYSROOM_SANITIZED ? 4 : 64, 3);
}

TEST_CASE("the same at every corner, for longer", "[.many]") { check_corners(4096, 12); }

TEST_CASE(
    "every shelf scene's description survives the wire, its snapshots fit a datagram, and its presets run") {
  Experiment scene(GENERATE(from_range(shelf_scenes())));
  CAPTURE(scene.run.description().scene);
  for (std::size_t preset = 0; preset <= scene.run.description().presets.size(); ++preset) {
    if (preset > 0) REQUIRE(scene.run.use_preset(preset - 1));
    scene.hold("asdfg");
    scene.run_for(0.5);
    const auto& description = scene.run.description();
    CHECK(bool(protocol::decode_to_viewer(protocol::encode(description)).value() ==
               protocol::ToViewer(description)));
    CHECK(fits(scene.run.snapshot(), description));
    CHECK(scene.run.phase() != protocol::Phase::failed);
    CHECK(protocol::encode(scene.run.snapshot()).size() < protocol::max_datagram_bytes - 100);
  }
}

// An acceleration is a measurement, which the row at time 0 has already.
TEST_CASE(
    "before a shelf scene starts, students are told the same whatever a hidden value is, but for "
    "accelerations") {
  const auto definition = GENERATE(from_range(shelf_scenes()));
  // Here the acceleration shows in a tension or a normal force as well.
  const std::array shown_by_forces{"cart_and_weight friction", "curved_track friction", "loop speed"};
  const scenes::SceneRun plain(definition);
  for (const auto& setting : plain.description().settings) {
    if (setting.in_picture) continue;
    CAPTURE(definition.name, setting.name);
    const auto told = [&](double share) {
      scenes::SceneRun run(definition);
      auto policy = run.settings().defaults();
      policy.values[run.settings().index_of(setting.name)] = std::lerp(setting.min, setting.max, share);
      policy.access[run.settings().index_of(setting.name)] = scenes::Access::hidden;
      run.adopt(policy);
      auto channels = run.model().redacted_channels();
      for (std::size_t i = 0; i < run.description().channels.size(); ++i) {
        if (run.description().channels[i].unit == "m/s²" && setting.name != "gravity")
          channels.push_back(static_cast<protocol::Index>(i));
      }
      return std::pair(server::redacted(run.description()), server::redacted(run.snapshot(), channels));
    };
    const auto [first, second] = std::pair(told(0.2), told(0.7));
    CHECK(bool(first.first == second.first));
    if (std::ranges::count(shown_by_forces, definition.name + " " + setting.name) > 0) continue;
    CHECK(first.second.values == second.second.values);
    CHECK(first.second.blank == second.second.blank);
  }
}

}  // namespace physroom::test::shelf_scenes_test
