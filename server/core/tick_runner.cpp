#include "server/core/tick_runner.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "common/quantile.hpp"
#include "common/text.hpp"
#include "server/connections/broadcast.hpp"

namespace physroom::server {

// Rooms with a costly scene go last, so that the others' snapshots never wait for them.
bool TickRunner::advance(const School& school, ConnectionTable& connections, Instant now) {
  const Instant due = schedule_.next_due();
  const int steps = schedule_.advance(now, budget_.affordable_steps());
  if (steps == 0) return false;
  const Duration start = budget_.read();
  if (to_seconds(now - due) > schedule_.step_s() / 2) ++late_ticks_;
  budget_.begin_tick(steps);

  Broadcast broadcast(schedule_, now, connections, stream_viewers_);
  const auto serve = [&](Room& room) {
    for (int i = 0; i < steps; ++i) room.step(schedule_.step_s(), budget_, now);
    for (auto* participant : room.members()) broadcast.send_to(*participant);
  };
  rooms_.clear();
  for (const auto* each : school.awake()) {
    for (auto& [key, room] : each->registry().rooms()) {
      if (room.is_in_use()) rooms_.push_back(&room);
    }
  }
  costly_rooms_.clear();
  for (auto next = rooms_.begin(); next != rooms_.end();) {
    auto& room = **next++;
    if (next != rooms_.end()) (*next)->prefetch();
    room.is_costly() ? costly_rooms_.push_back(&room) : serve(room);
  }
  connections.flush();
  for (auto* room : costly_rooms_) {
    serve(*room);
    connections.flush();
  }
  stream_viewers_ = broadcast.stream_viewers();
  const Duration took = budget_.read() - start;
  budget_.end_tick(took);
  record(took);
  warn_of_slowness(now);
  return true;
}

void TickRunner::record(Duration took) {
  const std::size_t place = recorded_++ % (std::size_t{60} * schedule_.rate_hz());
  if (place == times_ms_.size()) times_ms_.emplace_back();
  times_ms_[place] = static_cast<float>(1000 * to_seconds(took));
}

void TickRunner::warn_of_slowness(Instant now) {
  if (now < next_warning_) return;
  next_warning_ = now + 1s;
  for (const auto* room : rooms_) {
    if (room->slowed_scenes() == 0) continue;
    spdlog::warn("there is too much to compute: scenes are running slow in room {}{}", quote(room->name()),
                 rooms_.size() > 1 ? ", and physroom-ctl status counts any others" : "");
    next_warning_ = now + 1min;
    return;
  }
}

void TickRunner::report(protocol::Status& status) const {
  status.tick_rate_hz = static_cast<std::uint16_t>(schedule_.rate_hz());
  status.tick = schedule_.tick();
  status.skipped_ticks = schedule_.skipped();
  status.late_ticks = late_ticks_;
  if (times_ms_.empty()) return;
  auto times_ms = times_ms_;
  status.tick_p50_ms = quantile(times_ms, 0.5);
  status.tick_p90_ms = quantile(times_ms, 0.9);
  status.tick_p99_ms = quantile(times_ms, 0.99);
  status.tick_max_ms = std::ranges::max(times_ms);
}

}  // namespace physroom::server
