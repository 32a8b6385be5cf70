#pragma once

#include <algorithm>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <glm/vec2.hpp>
#include <random>

#include "server/scenes/side_view.hpp"
#include "tests/support/experiment.hpp"

namespace physroom::test {

/// A chime drawn from a seed. A quarter have no bounce, and a third start from a swing that flails.
inline Assignments random_chime(std::uint64_t seed) {
  using scenes::assign;
  std::mt19937_64 random(seed);
  const auto between = [&](double low, double high) {
    return std::uniform_real_distribution(low, high)(random);
  };
  const int count = 2 + static_cast<int>(seed % 11);
  const double radius_m = between(0.005, 0.05);
  const double lean_deg = between(-40, 40);
  const double fastest_deg_s = seed % 3 == 0 ? 1000 : 100;
  Assignments values{assign("count", count),
                     assign("radius", radius_m),
                     assign("damping", seed % 2 == 0 ? 0 : between(0, 1)),
                     assign("restitution", seed % 4 == 0 ? 0 : std::min(between(0, 1.3), 1.0)),
                     assign("gravity", between(0, 30)),
                     assign("push", between(-50, 50))};
  double x_m = -2;
  for (int number = 1; number <= count; ++number) {
    const auto own = [&](const char* name, double value) {
      values.push_back(assign(name + std::to_string(number), value));
    };
    own("position", x_m += 3 * radius_m + between(0, 0.15));
    own("length", between(0.2, 3));
    own("mass", 0.1 * std::pow(200, between(0, 1)));
    own("angle", lean_deg);
    own("omega", between(-fastest_deg_s, fastest_deg_s));
  }
  return values;
}

/// The least gap between any two rods, from the readouts alone. It is negative if two cross.
inline double least_gap_m(const Experiment& chime) {
  const auto& settings = chime.run.settings();
  const auto setting = [&](const std::string& name) {
    return settings.values()[look_up("setting", name, settings.declared()).value()];
  };
  using Line = std::array<glm::dvec2, 2>;
  std::vector<Line> rods;
  for (int number = 1; number <= static_cast<int>(setting("count")); ++number) {
    const double angle = glm::radians(chime[fmt::format("angle{}_deg", number)]);
    const glm::dvec2 pivot(setting(fmt::format("position{}", number)), 0);
    rods.push_back({pivot, pivot + setting(fmt::format("length{}", number)) *
                                       glm::dvec2(std::sin(angle), -std::cos(angle))});
  }
  const auto side = [](const Line& line, glm::dvec2 point) {
    return (line[1].x - line[0].x) * (point.y - line[0].y) - (line[1].y - line[0].y) * (point.x - line[0].x);
  };
  const auto straddles = [&](const Line& line, const Line& other) {
    return side(line, other[0]) * side(line, other[1]) < -1e-18;
  };
  double least_m = std::numeric_limits<double>::infinity();
  for (const auto& one : rods) {
    for (const auto& other : rods) {
      if (&one == &other) continue;
      if (straddles(one, other) && straddles(other, one)) least_m = 0;
      const auto along = other[1] - other[0];
      for (const auto& end : one) {
        const double share = std::clamp(glm::dot(end - other[0], along) / glm::dot(along, along), 0.0, 1.0);
        least_m = std::min(least_m, glm::distance(end, other[0] + share * along));
      }
    }
  }
  return least_m - 2 * setting("radius");
}

struct ChimeRecord {
  double least_gap_m = std::numeric_limits<double>::infinity();
  /// As shares of the energy when the keys were let go.
  double largest_gain = 0;
  double largest_drift = 0;
};

/// Presses the rods together with keys for a third of the time, and then lets them go.
inline ChimeRecord exercise(Experiment& chime, int ticks) {
  ChimeRecord record;
  chime.hold("ad");
  double start_joules = 0;
  double lowest_joules = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    if (tick == ticks / 3) {
      chime.hold("");
      start_joules = chime.account();
      lowest_joules = chime["energy_J"];
    }
    chime.run_for(1.0 / 60);
    record.least_gap_m = std::min(record.least_gap_m, least_gap_m(chime));
    if (tick < ticks / 3) continue;
    lowest_joules = std::min(lowest_joules, chime["energy_J"]);
    record.largest_gain = std::max(record.largest_gain, (chime["energy_J"] - lowest_joules) / start_joules);
    record.largest_drift = std::max(record.largest_drift, std::abs(chime.account() / start_joules - 1));
  }
  return record;
}

}  // namespace physroom::test
