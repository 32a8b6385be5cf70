// Times the leaves' step beside a scalar reference and a bare pass over the same arrays, from one room's
// leaves to a whole server's. Exits with 1 if a target is missed.

#include <benchmark/benchmark.h>
#include <fmt/core.h>
#include <hwy/targets.h>

#include <algorithm>
#include <map>

#include "server/physics/wind.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/scalar_leaves.hpp"

namespace physroom::test {
namespace {

using physics::Leaves;
using Step = void (*)(Leaves&, const physics::LeafStep&);

// Reads every column that the step reads, and writes every one that it writes.
[[gnu::target_clones("avx2", "default")]] void pass_over(Leaves& leaves, const physics::LeafStep& step) {
  const auto areas = leaves[Leaves::area];
  for (const auto column : {Leaves::x, Leaves::y, Leaves::z, Leaves::vx, Leaves::vy, Leaves::vz}) {
    for (auto& number : leaves[column]) number += step.dt_s;
  }
  std::ranges::transform(leaves[Leaves::lain], areas, leaves[Leaves::lain].begin(), std::plus());
}

/// Rooms of the default wind, past their first seconds, each stepped in turn as a server does.
void step_rooms(benchmark::State& state, Step step, int rooms, int each, std::int64_t instruction_set) {
  hwy::SetSupportedTargetsForTest(instruction_set);
  physics::Wind wind({1, 0, 0}, 5, 2, 0.3);
  std::vector<Leaves> all;
  for (int room = 0; room < rooms; ++room) all.emplace_back(room * 7919).resize(each);
  const auto tick = [&](Step how) {
    wind.advance(1.0 / 60);
    for (auto& leaves : all) how(leaves, wind.step_for({}));
  };
  for (int i = 0; i < 240; ++i) tick(physics::step_leaves);
  for ([[maybe_unused]] auto round : state) tick(step);
  state.counters["leaves"] = rooms * each;
}

/// Keeps each case's best CPU time, in nanoseconds a leaf.
struct Best final : benchmark::BenchmarkReporter {
  bool ReportContext(const Context& /*machine*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const auto& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      auto& best = ns.try_emplace(run.run_name.function_name, 1e9).first->second;
      best = std::min(best, run.GetAdjustedCPUTime() / run.counters.at("leaves"));
    }
  }

  std::map<std::string, double> ns;
};

}  // namespace

bool measure_all() {
  constexpr std::pair<int, int> loads[] = {{1, 2000}, {1, 20000}, {50, 2000}, {250, 2000}, {25, 20000}};
  const auto name = [](const char* what, std::pair<int, int> load) {
    return fmt::format("{} {} {}", what, load.first, load.second);
  };
  const auto add = [&](const char* what, Step step, std::pair<int, int> load, std::int64_t instruction_set) {
    benchmark::RegisterBenchmark(name(what, load).c_str(), step_rooms, step, load.first, load.second,
                                 instruction_set)
        ->MinTime(0.15)
        ->Repetitions(3);
  };
  for (const auto& load : loads) {
    add("kernel", physics::step_leaves, load, 0);
    add("scalar", step_leaves_plainly, load, 0);
    add("pass", pass_over, load, 0);
  }
  const auto sets = hwy::SupportedAndGeneratedTargets();
  for (const auto set : sets) add(hwy::TargetName(set), physics::step_leaves, loads[0], set);
  Best best;
  benchmark::RunSpecifiedBenchmarks(&best);

  bool met = true;
  std::vector<double> costs_ns;
  fmt::print("rooms x leaves   kernel   scalar     pass  (ns a leaf)  scalar/kernel  kernel/pass\n");
  for (const auto& load : loads) {
    const double kernel = costs_ns.emplace_back(best.ns.at(name("kernel", load)));
    const double scalar = best.ns.at(name("scalar", load));
    const double pass = best.ns.at(name("pass", load));
    fmt::print("{:5} x {:6} {:8.2f} {:8.2f} {:8.2f} {:27.1f} {:12.1f}\n", load.first, load.second, kernel,
               scalar, pass, scalar / kernel, kernel / pass);
    met &= scalar / kernel >= 5;
  }
  const double spread = std::ranges::max(costs_ns) / std::ranges::min(costs_ns);
  fmt::print("dearest leaf / cheapest: {:.2f}\n", spread);
  for (const auto set : sets)
    fmt::print("{}: {:.2f} ns a leaf\n", hwy::TargetName(set),
               best.ns.at(name(hwy::TargetName(set), loads[0])));
  return met && spread <= 2;
}

}  // namespace physroom::test

int main() { return physroom::test::run_benchmark(physroom::test::measure_all); }
