#include "server/snapshots/tracked_snapshot.hpp"

#include <bit>
#include <cmath>

#include "protocol/codec.hpp"

namespace physroom::server {
namespace {

auto form_of(const protocol::Snapshot& snapshot) {
  return std::tie(snapshot.description, snapshot.run, snapshot.phase, snapshot.rate, snapshot.pace,
                  snapshot.blank, snapshot.jumps, snapshot.events);
}

}  // namespace

bool TrackedSnapshot::update(protocol::Snapshot next, int tick_rate_hz) {
  constexpr double noticeable_s = 1e-5;
  const auto tick = next.tick;
  const bool has_new_form =
      form_of(next) != form_of(snapshot_) || next.values.size() != snapshot_.values.size();
  if (has_new_form) {
    form_changed_at_ = changed_at_ = tick;
    value_changed_at_.assign(next.values.size(), tick);
  } else {
    for (std::size_t i = 0; i < next.values.size(); ++i) {
      if (std::bit_cast<std::uint64_t>(next.values[i]) != std::bit_cast<std::uint64_t>(snapshot_.values[i]))
        value_changed_at_[i] = changed_at_ = tick;
    }
  }
  const double passed_s = static_cast<double>(number_of(tick) - number_of(snapshot_.tick)) / tick_rate_hz;
  if (std::abs(next.time_s - snapshot_.time_s - snapshot_.rate * passed_s) > noticeable_s) slipped_at_ = tick;
  snapshot_ = std::move(next);
  bytes_.clear();
  return has_new_form;
}

ByteView TrackedSnapshot::bytes() {
  if (bytes_.empty()) protocol::encode_onto(bytes_, snapshot_);
  return bytes_;
}

protocol::SnapshotDelta TrackedSnapshot::delta_from(std::optional<Tick> base) const {
  const auto tick = snapshot_.tick;
  if (!base || *base < form_changed_at_ || number_of(tick) - number_of(*base) > UINT16_MAX)
    return {.tick = tick, .whole = snapshot_};
  protocol::SnapshotDelta delta{.tick = tick,
                                .time_s = snapshot_.time_s,
                                .age = static_cast<std::uint16_t>(number_of(tick) - number_of(*base))};
  if (changed_at_ <= *base) return delta;
  delta.changed.reserve(snapshot_.values.size() / 8 + 1);
  delta.values.reserve(snapshot_.values.size());
  for (std::size_t i = 0; i < snapshot_.values.size(); ++i) {
    if (value_changed_at_[i] <= *base) continue;
    delta.changed.resize(i / 8 + 1);
    delta.changed.back() |= static_cast<std::uint8_t>(1U << i % 8);
    delta.values.push_back(snapshot_.values[i]);
  }
  return delta;
}

}  // namespace physroom::server
