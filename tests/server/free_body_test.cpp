// The arrows on a body add up to its mass times its acceleration, in every scene.

#include <glm/geometric.hpp>

#include "tests/support/drawn.hpp"
#include "tests/support/file_experiment.hpp"
#include "tests/support/shelf.hpp"

namespace physroom::test::free_body_test {
namespace {

using glm::dvec3;
using protocol::ArrowKind;

/// The sums of the forces, and of the net forces, with the sizes of the forces added up as a scale.
struct Sums {
  dvec3 forces{0};
  dvec3 nets{0};
  double scale = 0;
};

Sums sums_of(const scenes::SceneRun& run) {
  Sums sums;
  for (const auto& [arrow, vector] : arrows_of(run)) {
    if (arrow->unit != "N") continue;
    (arrow->kind == ArrowKind::net ? sums.nets : sums.forces) += vector;
    sums.scale += glm::length(vector);
  }
  return sums;
}

std::vector<dvec3> labelled(const scenes::SceneRun& run, std::string_view label) {
  std::vector<dvec3> vectors;
  for (const auto& [arrow, vector] : arrows_of(run)) {
    if (arrow->label == label && (vector != dvec3(0) || label == "net")) vectors.push_back(vector);
  }
  return vectors;
}

/// Each body's net force is checked against the change of its velocity arrow in a moment. `masses_kg` has one
/// for each diagram, and `share` is how far from the pivot to the velocity's arrow its centre of mass is.
void check_second_law(Experiment& scene, const std::vector<double>& masses_kg, double share = 1) {
  const double moment_s = 2e-4 * scene.run.playback();
  const auto velocities = [&] {
    std::vector<dvec3> all;
    for (const auto& [arrow, vector] : arrows_of(scene.run)) {
      if (arrow->kind == ArrowKind::velocity) all.push_back(share * vector);
    }
    return all;
  };
  const auto before = velocities();
  scene.run.advance(moment_s);
  const auto nets = labelled(scene.run, "net");
  const auto sums = sums_of(scene.run);
  scene.run.advance(moment_s);
  const auto after = velocities();
  REQUIRE(nets.size() == masses_kg.size());
  CHECK(glm::distance(sums.forces, sums.nets) <= 1e-6 * sums.scale);
  for (std::size_t i = 0; i < nets.size(); ++i) {
    CAPTURE(i, nets[i].x, nets[i].y);
    // Viewers work in floats, which is what limits a difference over so short a time.
    CHECK(glm::distance(nets[i], masses_kg[i] * (after[i] - before[i]) / (2 * moment_s)) < 2e-3 * sums.scale);
  }
}

}  // namespace

TEST_CASE("a 2 kg ball at rest in balls shows its weight, a normal force and a net 0 N") {
  const Experiment balls("balls");
  CHECK(labelled(balls.run, "weight").at(2).y == Approx(-19.62));
  CHECK(labelled(balls.run, "normal").at(2).y == Approx(19.62));
  CHECK(labelled(balls.run, "net").at(2) == dvec3(0));
}

TEST_CASE("in each built-in scene the arrows on a body add up to its mass times its acceleration") {
  struct Case {
    const char* scene;
    Assignments settings;
    const char* keys;
    double after_s;
    std::vector<double> masses_kg;
    std::vector<std::string> labels;
    double share = 1;
  };
  const auto each = GENERATE(values<Case>(
      {{"balls", {{"mass5", "6"}}, "adg", 0.3, {1, 1.5, 2, 2.5, 6}, {"applied", "normal"}},
       {"balls", {{"ceiling", "4"}}, "a", 1, {1, 1.5, 2, 2.5, 3}, {"applied", "normal"}},
       {"pendulum", {{"damping", "2"}, {"mass", "3"}}, "a", 0.4, {3}, {"tension", "drag", "applied"}},
       {"double_pendulum",
        {{"damping", "1"}, {"mass2", "2"}},
        "as",
        0.7,
        {1, 2},
        {"tension", "drag", "applied"}},
       {"coupled_pendulum",
        {{"damping", "1"}, {"stiffness", "30"}},
        "s",
        0.4,
        {1, 1},
        {"spring", "support", "drag"},
        0.5},
       {"wind_chime",
        {{"restitution", "0"},
         {"push", "20"},
         {"wind_speed", "0"},
         {"count", "3"},
         {"mass1", "1"},
         {"mass2", "1"},
         {"mass3", "1"}},
        "a",
        1.5,
        {1, 1, 1},
        {"normal", "support"},
        0.5},
       {"bouncing_ball", {{"mass", "2"}}, "", 0.3, {2}, {"weight"}},
       {"bouncing_ball", {{"restitution", "0"}, {"speed", "5"}}, "", 1, {1}, {"normal", "friction"}},
       {"coin", {}, "", 0.3, {0.01}, {"weight"}},
       {"coin", {}, "", 1.5, {0.01}, {"normal"}}}));
  CAPTURE(each.scene, each.after_s);
  Experiment scene(each.scene, each.settings);
  scene.hold(each.keys);
  scene.run_for(each.after_s);
  for (const auto& label : each.labels) CHECK_FALSE(labelled(scene.run, label).empty());
  check_second_law(scene, each.masses_kg, each.share);
}

TEST_CASE("the marked leaf's forces add up, in the air and on the floor") {
  Experiment scene("wind", {{"speed", "2"}, {"gustiness", "0"}, {"turbulence", "0"}, {"count", "1"}});
  bool has_lain = false;
  for (int tick = 0; tick < 1200; ++tick) {
    scene.run_for(1.0 / 60);
    const auto sums = sums_of(scene.run);
    REQUIRE(glm::distance(sums.forces, sums.nets) <= 1e-6 * sums.scale);
    if (labelled(scene.run, "normal").empty()) continue;
    has_lain = true;
    REQUIRE(std::abs(sums.nets.y) <= 1e-6 * sums.scale);
  }
  CHECK(has_lain);
}

TEST_CASE("a hand that holds a bob is in its diagram, and leaves no net force") {
  Experiment scene("pendulum");
  scene.run.drag(0, 1, 0);
  CHECK(labelled(scene.run, "support").at(0).y == Approx(9.81));
  CHECK(labelled(scene.run, "net").at(0) == dvec3(0));
}

TEST_CASE("in each shelf scene the arrows on a body add up to its mass times its acceleration") {
  const auto [name, after_s, masses_kg] = GENERATE(
      table<std::string, double, std::vector<double>>({{"atwood", 0.5, {0.55, 0.5}},
                                                       {"ballistic_pendulum", 0.5, {0.6}},
                                                       {"cart_and_weight", 0.5, {0.8, 0.1}},
                                                       {"circular_motion", 0.3, {0.25}},
                                                       {"curved_track", 0.7, {1}},
                                                       {"five_launchers", 0.3, {1, 1, 1, 1, 1}},
                                                       {"five_satellites", 0.3, std::vector(5, 1000.0)},
                                                       {"friction", 3.6, {1}},
                                                       {"hookes_law", 0.1, {0.4}},
                                                       {"impulse", 1.4, {0.5}},
                                                       {"incline", 0.3, {0.5}},
                                                       {"loop", 0.3, {0.2}},
                                                       {"moments", 0.3, {0.2}},
                                                       {"newtons_cradle", 0.2, std::vector(5, 0.1)},
                                                       {"orbit", 1, {5.9722e24}},
                                                       {"resonance", 1.2, {0.5}},
                                                       {"rolling_race", 0.5, {1, 1, 1}},
                                                       {"seesaw", 0.4, {2}},
                                                       {"terminal_velocity", 0.2, {0.004}},
                                                       {"tug_of_war", 0.3, std::vector(5, 40.0)}}));
  CAPTURE(name);
  Experiment scene(all_scenes().at(name));
  scene.hold("asd");
  scene.run_for(after_s);
  check_second_law(scene, masses_kg);
}

TEST_CASE(
    "a ball in a corner has a normal force from each wall, and a cart's weight has components along its "
    "slope") {
  FileExperiment corner(R"toml(
    parts.walls = { is = "surface", through = [[-1, 1], [0, 0], [1, 1]] }
    parts.ball = { is = "ball", at = [0, "0.1 * sqrt(2)"], radius = 0.1 })toml");
  const auto normals = labelled(corner.run, "normal");
  REQUIRE(normals.size() == 2);
  for (const auto& each : normals) CHECK(glm::length(each) == Approx(9.81 / std::sqrt(2)));
  CHECK(labelled(corner.run, "net").at(0) == dvec3(0));

  const Experiment slope(all_scenes().at("incline"), {{"angle", "30"}});
  const auto weight = arrows_of(slope.run).at(0);
  const auto parts = instruments::components_of(weight.vector, *weight.arrow, pose_of(slope.run));
  REQUIRE(parts.size() == 2);
  CHECK(glm::length(parts[0]) == Approx(0.5 * 9.81 / 2));
  CHECK(glm::length(parts[1]) == Approx(0.5 * 9.81 * std::sqrt(0.75)));
}

}  // namespace physroom::test::free_body_test
