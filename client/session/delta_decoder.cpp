#include "client/session/delta_decoder.hpp"

#include "protocol/readouts.hpp"

namespace physroom::session {
namespace {

std::optional<protocol::Snapshot> changed_by(const protocol::SnapshotDelta& delta,
                                             protocol::Snapshot snapshot) {
  auto readings = protocol::readings_of(snapshot);
  auto value = delta.values.begin();
  for (std::size_t i = 0; value != delta.values.end(); ++i) {
    if (i == readings.size()) return std::nullopt;
    if ((delta.changed[i / 8] >> i % 8 & 1) != 0) readings[i] = *value++;
  }
  for (const auto channel : delta.blanked) {
    if (channel >= readings.size()) return std::nullopt;
    readings[channel].reset();
  }
  snapshot.values.clear();
  snapshot.blank.clear();
  for (const auto& reading : readings) protocol::add_reading(snapshot, reading);
  if (!delta.jumps.empty()) snapshot.jumps = delta.jumps;
  snapshot.tick = delta.tick;
  snapshot.time_s = delta.time_s;
  return snapshot;
}

}  // namespace

// The newest would do, but for a delta that a later one has overtaken.
std::optional<protocol::Snapshot> DeltaDecoder::decode(const protocol::SnapshotDelta& delta) {
  constexpr std::size_t most_kept = 16;
  auto snapshot = delta.whole;
  if (const auto later = recent_.upper_bound(delta.tick); !snapshot && later != recent_.begin()) {
    const auto& [tick, base] = *std::prev(later);
    if (number_of(delta.tick) - number_of(tick) <= delta.age) snapshot = changed_by(delta, base);
  }
  if (snapshot) recent_.emplace(delta.tick, *snapshot);
  if (recent_.size() > most_kept) recent_.erase(recent_.begin());
  return snapshot;
}

}  // namespace physroom::session
