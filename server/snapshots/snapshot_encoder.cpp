#include "server/snapshots/snapshot_encoder.hpp"

#include "protocol/codec.hpp"
#include "server/snapshots/redaction.hpp"

namespace physroom::server {
namespace {

void require_size(std::string_view what, std::size_t bytes, std::size_t limit) {
  if (bytes > limit)
    throw MessageTooLarge(fmt::format("its {} takes {} bytes, and the limit is {}", what, bytes, limit));
}

}  // namespace

void SnapshotEncoder::encode(protocol::Snapshot snapshot,
                             std::span<const protocol::Index> redacted_channels) {
  redacted_.clear();
  if (!redacted_channels.empty()) protocol::encode_onto(redacted_, redacted(snapshot, redacted_channels));
  whole_.clear();
  protocol::encode_onto(whole_, std::move(snapshot));
  require_size("snapshot", std::max(whole_.size(), redacted_.size()), protocol::max_to_viewer_bytes);
}

void check_size(const protocol::Description& description) {
  require_size("description", protocol::encode(description).size(), protocol::max_to_viewer_bytes);
}

}  // namespace physroom::server
