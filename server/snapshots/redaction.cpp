#include "server/snapshots/redaction.hpp"

#include "protocol/readouts.hpp"

namespace physroom::server {

protocol::Description redacted(protocol::Description description) {
  for (auto& setting : description.settings) {
    if (!setting.hidden) continue;
    setting.min = setting.max = setting.initial = 0;
    setting.marks.clear();
  }
  return description;
}

protocol::Snapshot redacted(protocol::Snapshot snapshot, std::span<const protocol::Index> channels) {
  auto readings = protocol::readings_of(snapshot);
  for (const auto channel : channels) readings[channel].reset();
  return protocol::with_readings(std::move(snapshot), readings);
}

}  // namespace physroom::server
