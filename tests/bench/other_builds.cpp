// The builds for Windows and for WebAssembly, beside Linux's. It needs wine, and what tools/windows builds.
// Exits with 1 if a tick in WebAssembly costs over three times a native one, or if under wine more than one
// snapshot in a hundred is half a tick late.

#include "server/lessons/shelf.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/lateness.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test::other_builds_bench {
namespace {

bool measure_jitter(std::string_view system, const Words& launcher) {
  const Server server({"--open"}, {{"WINEDEBUG", "-all"}, {"WINEDLLOVERRIDES", "mscoree,mshtml="}}, launcher);
  Observer student(server.address());
  student.record(5s);
  const auto arrivals = student.record(20s);
  const Lateness lateness(arrivals);
  fmt::print("{:8} {} snapshots: half within {:.2f} ms, 99% within {:.2f} ms, all within {:.2f} ms\n", system,
             arrivals.size(), lateness.within_ms(0.5), lateness.within_ms(0.99), lateness.within_ms(1));
  return lateness.within_ms(0.99) < 500.0 / default_tick_rate_hz;
}

double seconds_to_simulate(const Words& sim, const std::string& scene, double duration_s) {
  const auto duration = fmt::format("{:.1f}", duration_s);
  const auto start = Clock::now();
  const auto outcome = run(sim + Words{scene, "--duration", duration, "--every", duration});
  if (outcome.status != 0) throw std::runtime_error(outcome.errors);
  return to_seconds(Clock::now() - start);
}

// Each scene runs for as long as takes the native build two seconds. The times are of whole runs, so they
// count the start of Node.js, and its compiling, against WebAssembly. A scene that soon ends or comes to rest
// does next to nothing in a tick, and is left out.
bool measure_wasm() {
  const Words native{"physroom-sim"};
  const Words wasm{"node", source_path("build/wasm/bin/physroom-sim.js")};
  constexpr double least_tick_s = 1e-6;
  std::vector<double> ratios;
  for (const auto& scene : lessons::installed_scenes()) {
    double duration_s = 10;
    double native_s = 0;
    while (native_s < 0.3 && duration_s < 1e4)
      native_s = seconds_to_simulate(native, scene.name, duration_s *= 4);
    if (native_s < least_tick_s * duration_s * default_tick_rate_hz) continue;
    duration_s *= 2 / native_s;
    ratios.push_back(seconds_to_simulate(wasm, scene.name, duration_s) /
                     seconds_to_simulate(native, scene.name, duration_s));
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

}  // namespace physroom::test::other_builds_bench
