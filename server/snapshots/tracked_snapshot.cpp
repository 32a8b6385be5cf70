#include "server/snapshots/tracked_snapshot.hpp"

#include <bit>
#include <cmath>
#include <cstring>

#include "protocol/codec.hpp"

namespace physroom::server {
namespace {

/// What no delta can change.
auto form_of(const protocol::Snapshot& snapshot) {
  return std::make_tuple(snapshot.description, snapshot.run, snapshot.phase, snapshot.rate, snapshot.pace,
                         snapshot.values.size() + snapshot.blank.size(), snapshot.jumps.size(),
                         std::cref(snapshot.events));
}

/// Reads a snapshot's channels in turn, with no allocation.
class ChannelReader {
 public:
  explicit ChannelReader(const protocol::Snapshot& snapshot)
      : values_(snapshot.values), blank_(snapshot.blank) {}

  /// Null for one that is blank.
  const double* next() {
    const bool is_blank = !blank_.empty() && blank_.front() == channel_;
    ++channel_;
    if (is_blank) blank_ = blank_.subspan(1);
    return is_blank ? nullptr : std::exchange(values_, values_.subspan(1)).data();
  }

 private:
  std::span<const double> values_;
  std::span<const std::uint16_t> blank_;
  std::size_t channel_ = 0;
};

bool has_same_channels(const protocol::Snapshot& first, const protocol::Snapshot& second) {
  return first.blank == second.blank &&
         (first.values.empty() ||
          std::memcmp(first.values.data(), second.values.data(), sizeof(double) * first.values.size()) == 0);
}

bool is_same(const double* first, const double* second) {
  if (first == nullptr || second == nullptr) return first == second;
  return std::bit_cast<std::uint64_t>(*first) == std::bit_cast<std::uint64_t>(*second);
}

}  // namespace

bool TrackedSnapshot::update(protocol::Snapshot next, int tick_rate_hz) {
  constexpr double noticeable_s = 1e-5;
  const auto tick = next.tick;
  const bool has_new_form = form_of(next) != form_of(snapshot_);
  const bool has_new_size = has_new_form || next.blank.size() != snapshot_.blank.size();
  if (has_new_form) {
    form_changed_at_ = changed_at_ = tick;
    channel_changed_at_.assign(next.values.size() + next.blank.size(), tick);
  } else if (!has_same_channels(next, snapshot_)) {
    ChannelReader before(snapshot_);
    ChannelReader after(next);
    for (auto& at : channel_changed_at_) {
      if (!is_same(before.next(), after.next())) at = changed_at_ = tick;
    }
  }
  if (next.jumps != snapshot_.jumps) jumped_at_ = changed_at_ = tick;
  const double passed_s = static_cast<double>(number_of(tick) - number_of(snapshot_.tick)) / tick_rate_hz;
  if (std::abs(next.time_s - snapshot_.time_s - snapshot_.rate * passed_s) > noticeable_s) slipped_at_ = tick;
  snapshot_ = std::move(next);
  bytes_.clear();
  return has_new_size;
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
  if (jumped_at_ > *base) delta.jumps = snapshot_.jumps;
  delta.changed.reserve(channel_changed_at_.size() / 8 + 1);
  delta.values.reserve(snapshot_.values.size());
  ChannelReader channels(snapshot_);
  for (std::size_t i = 0; i < channel_changed_at_.size(); ++i) {
    const auto* value = channels.next();
    if (channel_changed_at_[i] <= *base) continue;
    if (value == nullptr) {
      delta.blanked.push_back(static_cast<std::uint16_t>(i));
      continue;
    }
    delta.changed.resize(i / 8 + 1);
    delta.changed.back() |= static_cast<std::uint8_t>(1U << i % 8);
    delta.values.push_back(*value);
  }
  // In a large scene where all moves, the bits cost more than they save.
  constexpr std::size_t rest_of_whole_bytes = 48;
  if (delta.changed.size() >
      rest_of_whole_bytes + sizeof(double) * (snapshot_.values.size() - delta.values.size()))
    return {.tick = tick, .whole = snapshot_};
  return delta;
}

}  // namespace physroom::server
