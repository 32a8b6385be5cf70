#include "server/snapshots/snapshot_encoder.hpp"

#include "protocol/codec.hpp"

namespace physroom::server {
namespace {

void require_size(std::string_view what, std::size_t bytes, std::size_t limit) {
  if (bytes > limit)
    throw MessageTooLarge(fmt::format("its {} takes {} bytes, and the limit is {}", what, bytes, limit));
}

}  // namespace

void SnapshotEncoder::update(protocol::Snapshot snapshot, std::optional<protocol::Snapshot> for_students,
                             int tick_rate_hz) {
  constexpr std::size_t rest_of_delta_bytes = 160;
  const auto put = [&](TrackedSnapshot& tracked, protocol::Snapshot next) {
    if (tracked.update(std::move(next), tick_rate_hz))
      require_size("snapshot", tracked.bytes().size(), protocol::max_to_viewer_bytes - rest_of_delta_bytes);
  };
  has_redacted_ = for_students.has_value();
  if (for_students) put(redacted_, *std::move(for_students));
  put(whole_, std::move(snapshot));
}

void check_size(const protocol::Description& description) {
  require_size("description", protocol::encode(description).size(), protocol::max_to_viewer_bytes);
}

}  // namespace physroom::server
