#pragma once

#include <functional>

#include "common/time.hpp"
#include "server/rooms/allowance.hpp"

namespace physroom::rooms {

/// Tells how long work takes. Only the differences between its readings count.
using Stopwatch = std::function<Duration()>;

/// Shares each tick out, so that costly scenes and eager senders slow only themselves. Scenes may have 40% of
/// a tick between them, or less when sending takes much of it, and one of them 25%. Messages may have 25%,
/// and one sender's 10%.
class CpuBudget {
 public:
  using OutOfTime = std::function<bool()>;

  /// One scene's standing.
  struct Account {
    /// It took more than a light scene does, or all that it was allowed.
    bool is_hungry = false;
    Duration debt{};
  };

  /// With no stopwatch, nothing takes any time.
  CpuBudget(Stopwatch stopwatch, int tick_rate_hz);

  Duration read() const { return stopwatch_ ? stopwatch_() : Duration(); }

  /// How many steps the light scenes could take in one tick, to catch up.
  int affordable_steps() const;
  void begin_tick(int steps);
  void end_tick(Duration took);

  /// Calls `step` with a test of whether its time is up, unless the scene is still paying for an overrun.
  template <class Step>
  void give_turn(Account& account, const Step& step) {
    const Duration allowed = allowance_for(account);
    if (allowed <= 0s) return settle(account, allowed, 0s);
    const Duration start = read();
    step(OutOfTime([this, end = start + allowed] { return read() >= end; }));
    settle(account, allowed, read() - start);
  }
  /// For a step that is asked for between ticks.
  OutOfTime longest_turn() const {
    return [this, end = read() + tick_ / 4] { return read() >= end; };
  }

  static Allowance sender_allowance() { return Allowance(20ms); }
  bool may_read_from(const Allowance& sender, Instant now) const;
  void charge_message(Allowance& sender, Duration took, Instant now);

 private:
  Duration allowance_for(const Account& account) const;
  void settle(Account& account, Duration allowed, Duration took);

  Stopwatch stopwatch_;
  Duration tick_;
  Duration for_scenes_;
  Duration share_{};

  struct Spent {
    int steps = 1;
    int hungry_turns = 0;
    Duration by_scenes{};
    Duration by_light_scenes{};
    Duration by_messages{};
  } spent_;
};

}  // namespace physroom::rooms
