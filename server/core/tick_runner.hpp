#pragma once

#include <vector>

#include "server/connections/connection_table.hpp"
#include "server/scheduling/tick_schedule.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

/// Runs a tick: steps each room that is in use, and sends its viewers the result. It keeps statistics of how
/// long ticks take.
class TickRunner {
 public:
  TickRunner(Instant start, int rate_hz, CpuBudget& budget) : schedule_(start, rate_hz), budget_(budget) {}

  const TickSchedule& schedule() const { return schedule_; }

  /// Runs the tick that is due, and says whether one was.
  bool advance(const School& school, ConnectionTable& connections, Instant now);

  void report(protocol::Status& status) const;

 private:
  void record(Duration took);
  void warn_of_slowness(Instant now);

  TickSchedule schedule_;
  CpuBudget& budget_;
  /// This tick's. They are members, to save allocations.
  std::vector<Room*> rooms_;
  std::vector<Room*> costly_rooms_;
  std::size_t stream_viewers_ = 0;

  std::uint64_t late_ticks_ = 0;
  /// How long each of the last minute's ticks took, as a ring buffer.
  std::vector<float> times_ms_;
  std::size_t recorded_ = 0;
  Instant next_warning_;
};

}  // namespace physroom::server
