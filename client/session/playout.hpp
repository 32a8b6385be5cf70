#pragma once

#include <deque>
#include <optional>

#include "common/time.hpp"

namespace physroom::session {

/// Chooses which moment of the server's time to draw: as late as can be, with a snapshot still ahead.
/// Only recent arrivals count, so the two clocks may run at different rates.
class Playout {
 public:
  explicit Playout(double tick_s) : tick_s_(tick_s) {}

  /// A snapshot arrived that is newer than all before it.
  void observe(double server_s, Instant now);

  /// For so long after the newest snapshot, none was meant to come. Call it before the next is observed.
  void pass_rest(double rest_s);
  /// Never runs backwards, and never passes the newest snapshot by more than `ahead_s`. Needs one observation
  /// first.
  double drawn_s(Instant now, double ahead_s = 0);

  /// How far the picture runs behind a snapshot that comes by the quickest trip.
  double delay_s() const { return lag_s_ - quickest_transit_s_; }
  /// The server's time on a snapshot that would arrive now by that trip.
  double present_s(Instant now) const;

 private:
  /// Both are our clock's reading less the server's, so they include the offset between the clocks.
  struct Arrival {
    Instant at;
    double transit_s;
    /// The least lag at which the picture would not have run dry before this one came.
    double needed_s;
  };

  void choose_lag();

  double tick_s_;
  std::deque<Arrival> arrivals_;
  double newest_s_ = 0;
  std::optional<Instant> last_arrival_;
  Instant settled_at_;

  double lag_s_ = 0;
  double quickest_transit_s_ = 0;
  std::optional<Instant> last_drawn_at_;
  double clock_s_ = 0;
};

}  // namespace physroom::session
