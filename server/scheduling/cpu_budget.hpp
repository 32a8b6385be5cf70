#pragma once

#include <algorithm>
#include <functional>

#include "common/time.hpp"
#include "server/throttling/rate_limiter.hpp"

namespace physroom::server {

/// Tells how long work takes. Only the differences between its readings count.
using Stopwatch = std::function<Duration()>;

/// Divides each tick's processor time, so that a costly scene or a busy sender slows only itself. All scenes
/// together may use 40% of a tick, or less when sending takes much of it, and one scene 25%. All messages may
/// use 25%, and one sender's 10%.
class CpuBudget {
 public:
  using OutOfTime = std::function<bool()>;

  /// What one scene has used.
  struct Account {
    /// Its last step took longer than a light scene's, or used all the time that it was allowed.
    bool is_costly = false;
    Duration debt{};
    /// The scene makes up for time that it loses. So a few long steps, as at an impact, do not make it
    /// costly, and it can wait out a full tick, as when every room has that impact at once.
    bool catches_up = false;
    int long_turns = 0;
    /// Real time that it has yet to make up for.
    double behind_s = 0;

    /// The real time to step in a tick of this length: up to twice that, while it catches up.
    double step_s(double tick_s) const { return tick_s + std::min(behind_s, tick_s); }
    /// Gives the time that it has stepped in this tick, or will make up for.
    double note_step(double tick_s, double stepped_s, bool is_running);
  };

  /// With an empty stopwatch, as in most tests, all work counts as taking no time.
  CpuBudget(Stopwatch stopwatch, int tick_rate_hz);

  Duration read() const { return stopwatch_ ? stopwatch_() : Duration(); }

  /// How many steps the light scenes could take in one tick, to catch up.
  int affordable_steps() const;
  void begin_tick(int steps);
  void end_tick(Duration took);

  /// Calls `step` with a test of whether its time is up, unless the scene must miss this turn to repay an
  /// overrun.
  template <class Step>
  void give_turn(Account& account, const Step& step) {
    const Duration allowed = allowance_for(account);
    if (allowed <= 0s) return settle(account, allowed, 0s);
    const Duration start = read();
    step(OutOfTime([this, end = start + allowed] { return read() >= end; }));
    settle(account, allowed, read() - start);
  }
  /// The time limit for a single step that a student asks for between ticks.
  OutOfTime longest_turn() const {
    return [this, end = read() + tick_ / 4] { return read() >= end; };
  }

  static RateLimiter sender_limiter() { return RateLimiter(20ms); }
  bool may_read_from(const RateLimiter& sender, Instant now) const;
  void charge_message(RateLimiter& sender, Duration took, Instant now);

 private:
  Duration allowance_for(const Account& account) const;
  void settle(Account& account, Duration allowed, Duration took);

  Stopwatch stopwatch_;
  Duration tick_;
  Duration for_scenes_;
  Duration share_{};

  struct Spent {
    int steps = 1;
    int costly_turns = 0;
    Duration by_scenes{};
    Duration by_light_scenes{};
    Duration by_messages{};
  } spent_;
};

}  // namespace physroom::server
