#pragma once

#include "common/quantile.hpp"
#include "tests/support/observer.hpp"

namespace physroom::test {

/// How late a run of snapshots came, each against the earliest of them.
class Lateness {
 public:
  explicit Lateness(const std::vector<Observer::Arrival>& arrivals)
      : speed((arrivals.back().snapshot.time_s - arrivals.front().snapshot.time_s) /
              (server_s(arrivals.back()) - server_s(arrivals.front()))) {
    for (const auto& each : arrivals)
      offsets_ms_.push_back(1000 * (to_seconds(each.at.time_since_epoch()) - server_s(each)));
  }

  /// That share of them came within this time.
  double within_ms(double share) const {
    auto offsets_ms = offsets_ms_;
    return quantile(offsets_ms, share) - std::ranges::min(offsets_ms);
  }

  /// Simulated seconds for each of the server's.
  double speed;

 private:
  static double server_s(const Observer::Arrival& arrival) {
    return static_cast<double>(arrival.snapshot.tick) / default_tick_rate_hz;
  }

  std::vector<double> offsets_ms_;
};

}  // namespace physroom::test
