#pragma once

#include <map>

#include "protocol/to_viewer.hpp"

namespace physroom::session {

/// Makes whole snapshots from one connection's deltas, in whatever order those come.
class DeltaDecoder {
 public:
  /// Nothing if it has no snapshot that the delta applies to.
  std::optional<protocol::Snapshot> decode(const protocol::SnapshotDelta& delta);

 private:
  std::map<Tick, protocol::Snapshot> recent_;
};

}  // namespace physroom::session
