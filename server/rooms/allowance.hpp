#pragma once

#include <algorithm>

#include "protocol/limits.hpp"

namespace physroom::rooms {

/// Holds a sender to the message rate. Four seconds' worth may come at once, as it does after a stall.
class Allowance {
 public:
  bool spend(Instant now) {
    constexpr Duration cost = Duration(1s) / protocol::max_messages_per_second;
    constexpr Duration burst = 4s;
    if (paid_until_ > now + burst) return false;
    paid_until_ = std::max(paid_until_, now) + cost;
    return true;
  }

 private:
  Instant paid_until_;
};

}  // namespace physroom::rooms
