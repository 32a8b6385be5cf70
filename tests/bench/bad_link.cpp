// A class of 30 on simulated bad links, for a simulated hour each. Exits with 1 if a target is missed.

#include "tests/support/bad_link.hpp"
#include "tests/bench/bench.hpp"

namespace physroom::test::bad_link_bench {
namespace {

double share_between(const LessonRecord& record) {
  return static_cast<double>(record.frames_between_snapshots) / static_cast<double>(record.frames);
}

LessonRecord measure(std::string_view what, const Link& link, Duration period, bool deltas) {
  const auto record = run_lesson(30, link, period, 1h, deltas);
  fmt::print(
      "{}:\n  {:.3f}% of {} frames between snapshots, {:.0f} ms behind the quickest trip, {} gone back\n",
      what, 100 * share_between(record), record.frames, 1000 * record.mean_delay_s, record.frames_gone_back);
  fmt::print("  {} lifts for {} presses, held on for at most {} ms, {} frames not joined\n", record.lifts,
             record.presses, record.longest_overrun / 1ms, record.frames_away);
  return record;
}

}  // namespace

bool measure_all() {
  bool met = true;
  for (const bool deltas : {false, true}) {
    fmt::print("{}\n", deltas ? "With deltas, and each press from rest" : "With every snapshot");
    const auto poor = measure("5% loss, 100 +-20 ms", poor_wifi, deltas ? 4s : 1s, deltas);
    const auto dreadful = measure("25% loss, 25% duplicates, 1 s", dreadful_wifi, deltas ? 8s : 3s, deltas);
    met = met && share_between(poor) >= 0.995 && poor.lifts == poor.presses && dreadful.frames_away == 0 &&
          dreadful.longest_overrun < dreadful_wifi.delay + protocol::lease_time + 100ms;
  }
  return met;
}

}  // namespace physroom::test::bad_link_bench
