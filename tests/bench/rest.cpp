// 1,000 students in browsers, with four rooms in five at rest, on this server and on that of the first
// release. PHYSROOM_RELEASED_SERVER names that program. Exits with 1 if a target is missed.

#include "common/quantile.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/session_crowd.hpp"

namespace physroom::test::rest_bench {
namespace {

SessionCrowd::Cost measure(std::string_view name, const Words& launcher) {
  Server server({"--open"}, {}, launcher);
  const auto cost = SessionCrowd(server, 1000, {.deltas = true}, true).measure(10s, 5);
  fmt::print("{:9} {:5.1f}% of a core, {:6.1f} kbit/s and {:4.1f} snapshots a second for each student\n",
             name, 100 * cost.share_of_core, cost.kbit_s, cost.snapshots_s);
  std::fflush(stdout);
  return cost;
}

}  // namespace

bool measure_all() {
  if (std::getenv("PHYSROOM_RELEASED_SERVER") == nullptr)
    throw std::runtime_error("set PHYSROOM_RELEASED_SERVER");
  raise_descriptor_limit();
  std::vector<double> cpu;
  std::vector<double> bytes;
  while (cpu.size() < 5) {
    // The path of this build's server becomes $0, and so is dropped.
    const auto released = measure("released", {"sh", "-c", R"(exec "$PHYSROOM_RELEASED_SERVER" "$@")"});
    const auto current = measure("current", {});
    cpu.push_back(current.share_of_core / released.share_of_core);
    bytes.push_back(current.kbit_s / released.kbit_s);
  }
  fmt::print("median ratios: CPU {:.3f}, of which the target is a third; bytes {:.3f}, and a fifth\n",
             quantile(cpu, 0.5), quantile(bytes, 0.5));
  return quantile(cpu, 0.5) <= 1.0 / 3 && quantile(bytes, 0.5) <= 0.2;
}

}  // namespace physroom::test::rest_bench
