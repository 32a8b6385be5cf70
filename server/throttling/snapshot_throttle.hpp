#pragma once

#include <optional>

#include "common/time.hpp"

namespace physroom::server {

/// Throttles a slow link: a viewer whose acknowledgements fall behind is sent fewer snapshots. The socket
/// cannot show this, as the kernel would silently queue minutes of snapshots for a stalled TCP reader.
class SnapshotThrottle {
 public:
  /// The viewer has received the snapshot of the tick that fell at this time.
  void acknowledge(Instant snapshot_time, Instant now);

  /// Whether to send this tick's snapshot. If it gives true, the snapshot is counted as sent.
  bool admit(Instant tick_time);

  /// How old a snapshot is when its acknowledgement comes, or would be if an overdue one came now.
  Duration lag() const;
  /// The age of the newest snapshot that has been acknowledged. It is endless before the first.
  Duration unheard(Instant now) const {
    return confirmed_ && least_lag_ ? now - *confirmed_ : Duration::max();
  }

 private:
  std::optional<Instant> confirmed_;
  /// The time of the oldest snapshot that may still be unacknowledged. With none, the viewer has them all,
  /// however long ago the last was sent.
  std::optional<Instant> awaited_;
  std::optional<Duration> least_lag_;
  Duration last_lag_{};
  Instant last_sent_;
};

}  // namespace physroom::server
