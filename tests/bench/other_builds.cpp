// The builds for Windows and for WebAssembly, beside Linux's. It needs wine, and what tools/windows builds.
// Exits with 1 if a tick in WebAssembly costs over three times a native one, or if under wine more than one
// snapshot in a hundred is half a tick late.

#include "server/lessons/shelf.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/lateness.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test {
namespace {

bool measure_jitter(std::string_view system, const Words& launcher) {
  const Server server({"--open"}, {{"WINEDEBUG", "-all"}, {"WINEDLLOVERRIDES", "mscoree,mshtml="}}, launcher);
  Observer student(server.address());
  student.record(5s);
  const auto arrivals = student.record(30s);
  const Lateness lateness(arrivals);
  fmt::print("{:8} {} snapshots: half within {:.2f} ms, 99% within {:.2f} ms, all within {:.2f} ms\n", system,
             arrivals.size(), lateness.within_ms(0.5), lateness.within_ms(0.99), lateness.within_ms(1));
  return lateness.within_ms(0.99) < 500.0 / default_tick_rate_hz;
}

/// The least of three runs.
double seconds_to_simulate(const Words& sim, const std::string& scene, double duration_s) {
  const auto duration = fmt::format("{}", duration_s);
  Duration least = 1h;
  for (int round = 0; round < 3; ++round) {
    const auto start = Clock::now();
    const auto outcome = run(sim + Words{scene, "--duration", duration, "--every", duration});
    if (outcome.status != 0) throw std::runtime_error(outcome.errors);
    least = std::min(least, Clock::now() - start);
  }
  return to_seconds(least);
}

// The difference between a long run and a short one leaves out the start, and the compiling that Node.js
// does. A scene whose run soon ends has too few ticks to time.
bool measure_wasm() {
  const Words native{"physroom-sim"};
  const Words wasm{"node", source_path("build/wasm/bin/physroom-sim.js")};
  std::vector<double> ratios;
  for (const auto& scene : lessons::installed_scenes()) {
    const auto cost_s = [&](const Words& sim, double duration_s) {
      return seconds_to_simulate(sim, scene.name, duration_s) -
             seconds_to_simulate(sim, scene.name, duration_s / 4);
    };
    double duration_s = 10;
    double native_s = 0;
    while (native_s < 0.1 && duration_s < 1e5) native_s = cost_s(native, duration_s *= 3);
    if (native_s < 0.1) continue;
    ratios.push_back(cost_s(wasm, duration_s) / native_s);
    fmt::print("{:20} {:.2f} times the native cost\n", scene.name, ratios.back());
    std::fflush(stdout);
  }
  fmt::print("{} scenes: median {:.2f} times, most {:.2f}\n", ratios.size(), quantile(ratios, 0.5),
             quantile(ratios, 1));
  return quantile(ratios, 1) <= 3;
}

}  // namespace

bool measure_all() {
  bool met = measure_jitter("Linux", {});
  // The path of Linux's server becomes $0, and so is dropped.
  const auto exe = source_path("build/windows/packages/physroom/physroom-server.exe");
  met &= measure_jitter("wine", {"sh", "-c", fmt::format(R"(exec wine '{}' "$@")", exe)});
  return measure_wasm() && met;
}

}  // namespace physroom::test
