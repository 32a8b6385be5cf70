#pragma once

#include <span>
#include <stdexcept>

#include "server/snapshots/tracked_snapshot.hpp"

namespace physroom::server {

/// A scene has made a message that the protocol cannot carry. Its text may be shown to students.
struct MessageTooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Keeps a scene's snapshot once for everyone who watches it, and once more for students if it has channels
/// that they may not see. Each is tracked apart, so that not even the time of a change gives a hidden channel
/// away.
class SnapshotEncoder {
 public:
  /// Throws MessageTooLarge if viewers would refuse the snapshot for its size.
  void update(protocol::Snapshot snapshot, std::optional<protocol::Snapshot> for_students, int tick_rate_hz);
  TrackedSnapshot& version(bool for_teacher) { return for_teacher || !has_redacted_ ? whole_ : redacted_; }

 private:
  TrackedSnapshot whole_;
  TrackedSnapshot redacted_;
  bool has_redacted_ = false;
};

/// Throws MessageTooLarge if viewers would refuse this description for its size.
void check_size(const protocol::Description& description);

}  // namespace physroom::server
