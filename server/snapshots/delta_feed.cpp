#include "server/snapshots/delta_feed.hpp"

#include <algorithm>
#include <utility>

namespace physroom::server {
namespace {

/// A scene is at rest once nothing in it has changed for this long.
constexpr Duration settling_time = 100ms;
/// A viewer that is new to a scene gets every tick for this long, from which it learns how late to draw.
constexpr Duration first_stream_time = 1s;

Duration time_between(Tick earlier, Tick later, int tick_rate_hz) {
  return static_cast<std::int64_t>(number_of(later) - number_of(earlier)) * Duration(1s) / tick_rate_hz;
}

Duration rest_interval(const DeltaFeed::Occasion& occasion) {
  return occasion.is_by_datagram ? protocol::datagram_rest_interval : protocol::stream_rest_interval;
}

}  // namespace

// Key edges are repeated until they are acknowledged, so they are answered at once.
void DeltaFeed::note_input(const protocol::Input& input) {
  seen_ = std::max(seen_, input.seen);
  is_hurried_ = std::exchange(is_hidden_, input.hidden) != input.hidden || is_hurried_ || input.urgent ||
                !input.edges.empty();
}

bool DeltaFeed::is_due(const Occasion& occasion) {
  const auto& scene = occasion.scene;
  const auto tick = scene.snapshot().tick;
  const auto since = [&](Tick earlier) { return time_between(earlier, tick, occasion.tick_rate_hz); };
  if (source_ != &scene || description_ != scene.snapshot().description) {
    source_ = &scene;
    description_ = scene.snapshot().description;
    source_began_ = tick;
    rest_told_.reset();
    hurry();
  }
  if (is_hidden_) hidden_until_ = tick;
  is_at_rest_ = !occasion.particles_move && since(scene.changed_at()) >= settling_time;
  if (!is_at_rest_ || (rest_told_ && *rest_told_ < scene.changed_at())) rest_told_.reset();
  const bool is_known_at_rest = rest_told_ && seen_ >= *rest_told_;
  is_quiet_ = is_hidden_ ||
              (is_known_at_rest && !occasion.particles_wait && since(source_began_) >= first_stream_time);
  if (!is_quiet_ || is_hurried_ || since(last_sent_) >= rest_interval(occasion)) return true;
  if (!is_hidden_ && scene.slipped_at() > last_sent_) return true;
  if (is_known_at_rest) rested_until_ = tick;
  return false;
}

protocol::SnapshotDelta DeltaFeed::take(const Occasion& occasion) {
  const auto known = occasion.is_by_datagram ? seen_ : std::max(seen_, last_streamed_);
  auto delta = occasion.scene.delta_from(known >= source_began_ ? std::optional(known) : std::nullopt);
  delta.at_rest = is_at_rest_;
  if (is_at_rest_ || is_hidden_) delta.quiet_ms = static_cast<std::uint16_t>(rest_interval(occasion) / 1ms);
  if (rested_until_ > known) delta.rested_until = rested_until_;
  if (is_at_rest_ && !rest_told_) rest_told_ = delta.tick;
  last_sent_ = delta.tick;
  if (!occasion.is_by_datagram) last_streamed_ = delta.tick;
  is_hurried_ = false;
  return delta;
}

}  // namespace physroom::server
