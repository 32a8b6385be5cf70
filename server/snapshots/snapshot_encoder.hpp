#pragma once

#include <span>
#include <stdexcept>

#include "common/bytes.hpp"
#include "protocol/description.hpp"
#include "protocol/snapshot.hpp"

namespace physroom::server {

/// A scene has made a message that the protocol cannot carry. Its text may be shown to students.
struct MessageTooLarge : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Encodes a scene's snapshot once for everyone who watches it, and once more for students if it has
/// channels that they may not see.
class SnapshotEncoder {
 public:
  /// Throws MessageTooLarge if viewers would refuse the snapshot for its size.
  void encode(protocol::Snapshot snapshot, std::span<const protocol::Index> redacted_channels);

  ByteView bytes(bool for_teacher) const { return for_teacher || redacted_.empty() ? whole_ : redacted_; }

 private:
  Bytes whole_;
  /// Empty while no channel is redacted.
  Bytes redacted_;
};

/// Throws MessageTooLarge if viewers would refuse this description for its size.
void check_size(const protocol::Description& description);

}  // namespace physroom::server
