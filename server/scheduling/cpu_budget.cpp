#include "server/scheduling/cpu_budget.hpp"

#include <utility>

namespace physroom::server {
namespace {

/// A scene whose step takes less than this is light, and any other is costly. Every scene is light at its
/// defaults, and so are 20,000 leaves.
constexpr Duration light = 100us;

}  // namespace

double CpuBudget::Account::note_step(double tick_s, double stepped_s, bool is_running) {
  constexpr double most_behind_s = 0.25;
  constexpr double rounding_s = 1e-9;
  const double before_s = behind_s;
  behind_s =
      catches_up && !is_costly && is_running ? std::min(behind_s + tick_s - stepped_s, most_behind_s) : 0;
  if (behind_s < rounding_s) behind_s = 0;
  return stepped_s + behind_s - before_s;
}

CpuBudget::CpuBudget(Stopwatch stopwatch, int tick_rate_hz)
    : stopwatch_(std::move(stopwatch)), tick_(Duration(1s) / tick_rate_hz), for_scenes_(tick_ * 2 / 5) {}

int CpuBudget::affordable_steps() const {
  const Duration each = std::max<Duration>(spent_.by_light_scenes / spent_.steps, 1us);
  return std::max(static_cast<int>(for_scenes_ / each), 1);
}

void CpuBudget::begin_tick(int steps) {
  const Duration left = std::max(for_scenes_ - spent_.by_light_scenes / spent_.steps, for_scenes_ / 4);
  share_ = std::min(left / std::max(spent_.costly_turns / spent_.steps, 1), tick_ / 4);
  spent_ = {.steps = steps};
}

void CpuBudget::end_tick(Duration took) {
  for_scenes_ = std::clamp(tick_ * 3 / 4 - (took - spent_.by_scenes), tick_ / 10, tick_ * 2 / 5);
}

// If many scenes turn costly at once they overspend for one tick, until they have been counted. A light scene
// always gets its time, whatever the others do, though one that catches up may get it in a later tick.
Duration CpuBudget::allowance_for(const Account& account) const {
  if (account.catches_up && !account.is_costly && spent_.by_scenes > tick_ * 2 / 3) return 0s;
  const Duration share = spent_.by_scenes < for_scenes_ ? share_ : std::min(share_, light);
  return account.is_costly ? share - account.debt : std::max(share, light);
}

// A costly scene that overruns its turn owes that time, and misses turns until it is repaid. The first
// overrun is not charged, as the operating system may have taken the time.
void CpuBudget::settle(Account& account, Duration allowed, Duration took) {
  constexpr Duration largest_debt = 20ms;
  constexpr int most_long_turns = 20;
  account.debt = account.is_costly ? std::clamp(took - allowed, Duration(), largest_debt) : 0s;
  if (account.catches_up && !account.is_costly) {
    if (allowed > 0s) account.long_turns = took >= light ? account.long_turns + 1 : 0;
    account.is_costly = account.long_turns > most_long_turns || took > 20 * light;
  } else {
    account.is_costly = took >= std::min(allowed, light);
    account.long_turns = 0;
  }
  spent_.by_scenes += took;
  if (account.is_costly) {
    ++spent_.costly_turns;
  } else {
    spent_.by_light_scenes += took;
  }
}

bool CpuBudget::may_read_from(const RateLimiter& sender, Instant now) const {
  return spent_.by_messages < tick_ / 4 && sender.has_room(now);
}

void CpuBudget::charge_message(RateLimiter& sender, Duration took, Instant now) {
  took = std::min(took, tick_ / 3);  // any more than this was the operating system's
  spent_.by_messages += took;
  sender.charge(10 * took, now);
}

}  // namespace physroom::server
