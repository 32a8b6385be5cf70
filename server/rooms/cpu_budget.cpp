#include "server/rooms/cpu_budget.hpp"

#include <utility>

namespace physroom::rooms {
namespace {

/// Every scene's defaults take less, and so do 20,000 leaves.
constexpr Duration light = 100us;

}  // namespace

CpuBudget::CpuBudget(Stopwatch stopwatch, int tick_rate_hz)
    : stopwatch_(std::move(stopwatch)), tick_(Duration(1s) / tick_rate_hz), for_scenes_(tick_ * 2 / 5) {}

int CpuBudget::affordable_steps() const {
  const Duration each = std::max<Duration>(spent_.by_light_scenes / spent_.steps, 1us);
  return std::max(static_cast<int>(for_scenes_ / each), 1);
}

void CpuBudget::begin_tick(int steps) {
  const Duration left = std::max(for_scenes_ - spent_.by_light_scenes / spent_.steps, for_scenes_ / 4);
  share_ = std::min(left / std::max(spent_.hungry_turns / spent_.steps, 1), tick_ / 4);
  spent_ = {.steps = steps};
}

void CpuBudget::end_tick(Duration took) {
  for_scenes_ = std::clamp(tick_ * 3 / 4 - (took - spent_.by_scenes), tick_ / 10, tick_ * 2 / 5);
}

// Scenes that all turn costly at once overspend for one tick, until they are counted. Those that are known to
// be light keep their little time whatever the others do.
Duration CpuBudget::allowance_for(const Account& account) const {
  const Duration share = spent_.by_scenes < for_scenes_ ? share_ : std::min(share_, light);
  return account.is_hungry ? share - account.debt : std::max(share, light);
}

// A first overrun is forgiven, as it may be the system that took the time.
void CpuBudget::settle(Account& account, Duration allowed, Duration took) {
  constexpr Duration largest_debt = 20ms;
  account.debt = account.is_hungry ? std::clamp(took - allowed, Duration(), largest_debt) : 0s;
  account.is_hungry = took >= std::min(allowed, light);
  spent_.by_scenes += took;
  if (account.is_hungry) {
    ++spent_.hungry_turns;
  } else {
    spent_.by_light_scenes += took;
  }
}

bool CpuBudget::may_read_from(const Allowance& sender, Instant now) const {
  return spent_.by_messages < tick_ / 4 && sender.has_room(now);
}

void CpuBudget::charge_message(Allowance& sender, Duration took, Instant now) {
  took = std::min(took, tick_ / 3);  // no message takes longer, so the rest was the system's
  spent_.by_messages += took;
  sender.charge(10 * took, now);
}

}  // namespace physroom::rooms
