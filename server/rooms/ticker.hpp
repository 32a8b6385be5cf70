#pragma once

#include <vector>

#include "server/rooms/registry.hpp"
#include "server/rooms/tick_schedule.hpp"

namespace physroom::rooms {

/// Steps every room on the tick, sends what came of it, and keeps a record of how long that took.
class Ticker {
 public:
  Ticker(Instant start, int rate_hz) : schedule_(start, rate_hz) {}

  const TickSchedule& schedule() const { return schedule_; }

  /// Runs the tick that is due, and says whether one was.
  bool advance(Registry& registry, Outlet& outlet, Instant now);

  void report(protocol::Status& status) const;

 private:
  void record(Duration took);
  void warn_of_slowness(const Registry& registry, Instant now);

  TickSchedule schedule_;
  std::vector<Room*> hungry_rooms_;

  std::uint64_t late_ticks_ = 0;
  /// Of the last minute's ticks, in a ring.
  std::vector<float> times_ms_;
  std::size_t recorded_ = 0;
  Instant next_warning_;
};

}  // namespace physroom::rooms
