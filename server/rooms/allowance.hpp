#pragma once

#include <algorithm>

#include "common/time.hpp"

namespace physroom::rooms {

/// What this many take to pay off, at a rate.
constexpr Duration cost_of(std::size_t count, int per_second) {
  return static_cast<Duration::rep>(count) * Duration(1s) / per_second;
}

/// Holds someone to a rate. Each thing that they do takes some time to pay off, and they may run ahead of the
/// clock by a burst.
class Allowance {
 public:
  explicit Allowance(Duration burst) : burst_(burst) {}

  bool has_room(Instant now) const { return paid_until_ <= now + burst_; }
  void charge(Duration cost, Instant now) { paid_until_ = std::max(paid_until_, now) + cost; }
  Instant paid_until() const { return paid_until_; }

  /// Charges only if there is room, and says whether there was.
  bool spend(Duration cost, Instant now) {
    if (!has_room(now)) return false;
    charge(cost, now);
    return true;
  }

 private:
  Duration burst_;
  Instant paid_until_;
};

}  // namespace physroom::rooms
