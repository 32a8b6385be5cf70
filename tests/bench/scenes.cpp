// Measures the cost of a tick and the drift of the energy account: at each scene's defaults, at the corners
// of its ranges, and over random chimes. Exits with 1 if a target is missed.

#include <ctime>

#include "tests/bench/bench.hpp"
#include "tests/support/chime_setups.hpp"

namespace physroom::test::scenes_bench {
namespace {

constexpr double tick_us = 1e6 / default_tick_rate_hz;

struct Cost {
  double mean_us = 0;
  double longest_us = 0;
  double drift = 0;

  void take_worse(const Cost& other) {
    mean_us = std::max(mean_us, other.mean_us);
    longest_us = std::max(longest_us, other.longest_us);
    drift = std::max(drift, other.drift);
  }
};

Cost measure(std::string_view name, const Assignments& settings, int seconds, std::string_view keys = {}) {
  Experiment scene(name, settings);
  scene.hold(keys);
  const double start_joules = scene.account();
  const int ticks = seconds * default_tick_rate_hz;
  Cost cost;
  for (int tick = 0; tick < ticks; ++tick) {
    const auto before = thread_cpu_time();
    scene.run.advance(1.0 / default_tick_rate_hz);
    const double took_us = 1e6 * to_seconds(thread_cpu_time() - before);
    cost.mean_us += took_us / ticks;
    cost.longest_us = std::max(cost.longest_us, took_us);
    // A part in a million of 1e-3 J is the floor of 1e-9 J.
    if (keys.empty())
      cost.drift =
          std::max(cost.drift, std::abs(scene.account() - start_joules) / std::max(start_joules, 1e-3));
  }
  return cost;
}

struct Range {
  std::vector<std::string> names;
  const char* low;
  const char* high;
};

/// The worst of a minute at each combination of the ranges' ends.
Cost worst_corner(std::string_view name, const std::vector<Range>& ranges, const Assignments& always) {
  Cost worst;
  for (std::size_t corner = 0; corner < std::size_t{1} << ranges.size(); ++corner) {
    auto settings = always;
    for (std::size_t i = 0; i < ranges.size(); ++i) {
      for (const auto& each : ranges[i].names)
        settings.push_back({each, (corner >> i & 1) != 0 ? ranges[i].high : ranges[i].low});
    }
    worst.take_worse(measure(name, settings, 60));
  }
  return worst;
}

std::vector<std::string> every_other(const char* name, int first) {
  std::vector<std::string> names;
  for (int number = first; number <= 12; number += 2) names.push_back(name + std::to_string(number));
  return names;
}

bool report(std::string_view what, const Cost& cost, double allowed_drift = 1e-6) {
  fmt::print("{:38} mean {:7.1f} us ({:.4f} of a tick), longest {:7.0f} us, drift {:.1e}\n", what,
             cost.mean_us, cost.mean_us / tick_us, cost.longest_us, cost.drift);
  std::fflush(stdout);
  return cost.drift <= allowed_drift;
}

bool random_chimes(int count) {
  ChimeRecord worst;
  for (int seed = 0; seed < count; ++seed) {
    Experiment chime("wind_chime", random_chime(seed));
    const auto record = exercise(chime, 600);
    worst = {std::min(worst.least_gap_m, record.least_gap_m),
             std::max(worst.largest_gain, record.largest_gain),
             std::max(worst.largest_drift, record.largest_drift)};
  }
  fmt::print("{} random chimes of 10 s: least gap {:.1e} m, largest gain {:.1e}, drift {:.1e}\n", count,
             worst.least_gap_m, worst.largest_gain, worst.largest_drift);
  return worst.least_gap_m > -2e-7 && worst.largest_gain < 1e-6 && worst.largest_drift < 1e-3;
}

}  // namespace

bool measure_all() {
  bool met = random_chimes(330);
  for (const auto* name : {"pendulum", "double_pendulum", "coupled_pendulum", "wind_chime"}) {
    met &= report(fmt::format("{}, an hour", name), measure(name, {}, 3600));
  }
  const Range gravity{{"gravity"}, "0", "30"};
  std::vector<Range> two_arms{{{"length1"}, "0.1", "10"},
                              {{"length2"}, "0.1", "10"},
                              {{"mass1"}, "0.1", "20"},
                              {{"mass2"}, "0.1", "20"},
                              {{"omega2"}, "-1000", "1000"}};
  const Assignments thrown{{"angle1", "170"}, {"angle2", "170"}, {"omega1", "1000"}, {"gravity", "30"}};
  met &= report("pendulum, worst corner",
                worst_corner("pendulum", {{{"length"}, "0.1", "10"}, {{"omega"}, "0", "1000"}, gravity},
                             {{"angle", "170"}}));
  met &= report("double_pendulum, worst corner", worst_corner("double_pendulum", two_arms, thrown));
  auto stiff = thrown;
  stiff.insert(stiff.end(),
               {{"stiffness", "500"}, {"attach1", "1"}, {"attach2", "1"}, {"separation", "0.2"}});
  met &= report("coupled_pendulum, worst corner", worst_corner("coupled_pendulum", two_arms, stiff));

  Assignments clatter{{"count", "12"}, {"angle1", "0"}, {"damping", "0"}, {"gravity", "30"}};
  for (int number = 1; number <= 12; ++number)
    clatter.push_back({fmt::format("omega{}", number), number % 2 == 0 ? "-1000" : "1000"});
  met &= report("wind_chime, worst corner",
                worst_corner("wind_chime",
                             {{every_other("length", 1), "0.2", "3"},
                              {every_other("mass", 1), "0.1", "20"},
                              {{"radius"}, "0.005", "0.05"},
                              {{"restitution"}, "0", "1"}},
                             clatter),
                1e-3);
  report("wind_chime, twelve leaning",
         measure("wind_chime", {{"count", "12"}, {"push", "50"}, {"restitution", "0"}}, 60, "asdfg"));
  return met;
}

}  // namespace physroom::test::scenes_bench
