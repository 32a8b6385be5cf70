// What a school costs the server when it is all on WebSockets, beside the same school on plain TCP.

#include <thread>

#include "tests/bench/bench.hpp"
#include "tests/bench/crowd.hpp"
#include "tests/support/status.hpp"

namespace physroom::test::browsers_bench {
namespace {

constexpr int students = 1000;
constexpr Duration measured = 10s;

struct Cost {
  double share_of_core;
  double memory_mib;
  double share_stepped;
};

Cost measure(bool on_web) {
  Server server;
  Crowd crowd(server, on_web);
  for (; crowd.size() < students; std::this_thread::sleep_for(1ms)) crowd.join();
  const auto play = [&](Duration time) {
    for (auto round = Clock::now(), end = round + time; round < end;
         std::this_thread::sleep_until(round += 90ms))
      crowd.attend();
  };
  play(2s);
  const auto before = status_of(server.where());
  const auto cpu_before = cpu_time_of(server.process().id());
  const auto start = Clock::now();
  play(measured);
  const double share =
      to_seconds(cpu_time_of(server.process().id()) - cpu_before) / to_seconds(Clock::now() - start);
  const auto after = status_of(server.where());
  if (after["viewers"][on_web ? "web" : "tcp"] < students) throw std::runtime_error("not all were joined");
  const auto rise = [&](const char* key) { return after[key].get<double>() - before[key].get<double>(); };
  return {share, memory_mib(server.process().id(), "VmHWM"), 1 - rise("skipped_ticks") / rise("tick")};
}

}  // namespace

bool measure_all() {
  constexpr double most_times_tcp = 1.5;
  raise_descriptor_limit();
  const auto tcp = measure(false);
  const auto web = measure(true);
  for (const auto& [name, cost] : {std::pair("TCP", tcp), {"WebSocket", web}}) {
    fmt::print("{:10} {} students: {:.0f}% of a core, {:.0f} MiB, {:.1f}% of the ticks stepped\n", name,
               students, 100 * cost.share_of_core, cost.memory_mib, 100 * cost.share_stepped);
  }
  const double ratio = web.share_of_core / tcp.share_of_core;
  fmt::print("ratio {:.2f}; the target is {}\n", ratio, most_times_tcp);
  return ratio <= most_times_tcp && web.share_of_core <= 0.5;
}

}  // namespace physroom::test::browsers_bench
