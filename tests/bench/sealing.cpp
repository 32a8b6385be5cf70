// 1,000 students on UDP who are sent every snapshot, sealed and plain by turns. Exits with 1 if the seal adds
// over 15% to the server's time.

#include "common/quantile.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/session_crowd.hpp"

namespace physroom::test::sealing_bench {
namespace {

/// Only viewers of revision 3 and later seal.
double snapshot_us(std::uint16_t revision) {
  constexpr int students = 1000;
  Server server;
  const auto cost = SessionCrowd(server, students, {.revision = revision}, false).measure(6s, 1);
  return 1e6 * cost.share_of_core / (students * cost.snapshots_s);
}

}  // namespace

bool measure_all() {
  raise_descriptor_limit();
  std::vector<double> ratios;
  while (ratios.size() < 5) {
    const double plain = snapshot_us(2);
    const double sealed = snapshot_us(protocol::current_revision);
    fmt::print("{:.2f} us a snapshot plain, and {:.2f} sealed\n", plain, sealed);
    std::fflush(stdout);
    ratios.push_back(sealed / plain);
  }
  fmt::print("the median ratio is {:.3f}; the target is 1.15\n", quantile(ratios, 0.5));
  return quantile(ratios, 0.5) <= 1.15;
}

}  // namespace physroom::test::sealing_bench
