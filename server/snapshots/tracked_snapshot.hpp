#pragma once

#include "protocol/to_viewer.hpp"

namespace physroom::server {

/// A scene's newest snapshot, and the tick at which each part of it last changed. From those ticks alone it
/// can give any viewer the difference from whichever snapshot that viewer has, so no earlier snapshot is
/// kept.
class TrackedSnapshot {
 public:
  /// Says whether its size may have changed.
  bool update(protocol::Snapshot next, int tick_rate_hz);

  const protocol::Snapshot& snapshot() const { return snapshot_; }
  /// It is encoded when it is first asked for, and once for all.
  ByteView bytes();
  /// For a viewer that has the snapshot of the tick `base`, or of any later one.
  protocol::SnapshotDelta delta_from(std::optional<Tick> base) const;

  /// When anything but the time last changed.
  Tick changed_at() const { return changed_at_; }
  /// When the time last failed to keep to its rate, as after a stall.
  Tick slipped_at() const { return slipped_at_; }

 private:
  protocol::Snapshot snapshot_;
  Bytes bytes_;
  std::vector<Tick> channel_changed_at_;
  Tick jumped_at_{};
  Tick form_changed_at_{};
  Tick changed_at_{};
  Tick slipped_at_{};
};

}  // namespace physroom::server
