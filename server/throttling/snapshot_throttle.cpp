#include "server/throttling/snapshot_throttle.hpp"

#include <algorithm>
#include <utility>

namespace physroom::server {

void SnapshotThrottle::acknowledge(Instant snapshot_time, Instant now) {
  if (!confirmed_ || snapshot_time < *confirmed_ || snapshot_time > last_sent_) return;
  if (std::exchange(confirmed_, snapshot_time) == snapshot_time && !awaited_) return;
  awaited_ = snapshot_time == last_sent_
                 ? std::nullopt
                 : std::optional(std::max(snapshot_time, awaited_.value_or(snapshot_time)));
  last_lag_ = now - snapshot_time;
  least_lag_ = std::min(least_lag_.value_or(Duration::max()), last_lag_);
}

Duration SnapshotThrottle::lag() const {
  constexpr Duration between_acknowledgements = 150ms;
  return std::max(last_lag_, last_sent_ - awaited_.value_or(last_sent_) - between_acknowledgements);
}

// The least lag ever seen is the link's round trip, and any lag beyond it is time spent in a queue. Snapshots
// are spaced by a quarter of that excess. As it is only a quarter, the lag that the spacing itself causes
// dies away once the queue has drained.
bool SnapshotThrottle::admit(Instant tick_time) {
  constexpr Duration slack = 400ms;  // idle viewers acknowledge every 100 ms, and some are lost
  constexpr Duration longest_gap = 400ms;
  if (!confirmed_) confirmed_ = tick_time;
  if (!awaited_) awaited_ = tick_time;
  const Duration excess = tick_time - *awaited_ - least_lag_.value_or(0s) - slack;
  if (tick_time < last_sent_ + std::min(excess / 4, longest_gap)) return false;
  last_sent_ = tick_time;
  return true;
}

}  // namespace physroom::server
