#include "client/session/playout.hpp"

#include <algorithm>
#include <vector>

#include "client/session/viewer_constants.hpp"
#include "common/quantile.hpp"

namespace physroom::session {
namespace {

double local_s(Instant now) { return to_seconds(now.time_since_epoch()); }

}  // namespace

double Playout::present_s(Instant now) const { return local_s(now) - quickest_transit_s_; }

void Playout::observe(double server_s, Instant now) {
  // A stall, and the backlog that follows it, say nothing of the link as it is afterwards.
  if (last_arrival_ && now - *last_arrival_ > playout_stall && now - settled_at_ > playout_memory)
    settled_at_ = now + playout_stall;
  if (now >= settled_at_) {
    const double previous_s = last_arrival_ ? newest_s_ : server_s - tick_s_;
    arrivals_.push_back(
        {.at = now, .transit_s = local_s(now) - server_s, .needed_s = local_s(now) - previous_s});
    while (now - arrivals_.front().at > playout_memory) arrivals_.pop_front();
  }
  newest_s_ = server_s;
  last_arrival_ = now;
}

void Playout::pass_rest(double rest_s) {
  newest_s_ += rest_s;
  if (last_arrival_) *last_arrival_ += from_seconds(rest_s);
  for (auto& arrival : arrivals_) arrival.at += from_seconds(rest_s * (1 - playout_ageing_at_rest));
}

// The lag is the 98th percentile of what recent arrivals needed, plus half its distance from the median. On a
// steady link that distance is nil. On a lossy one it leaves room for worse than has been seen.
void Playout::choose_lag() {
  std::vector<double> needed_s;
  needed_s.reserve(arrivals_.size());
  for (const auto& arrival : arrivals_) needed_s.push_back(arrival.needed_s);
  const double high_s = quantile(needed_s, playout_quantile);
  const double spread_s = high_s - quantile(needed_s, 0.5);
  quickest_transit_s_ = std::ranges::min(arrivals_, {}, &Arrival::transit_s).transit_s;
  lag_s_ = std::min(high_s + spread_s / 2 + to_seconds(playout_margin),
                    quickest_transit_s_ + to_seconds(longest_playout_delay));
}

double Playout::drawn_s(Instant now, double ahead_s) {
  choose_lag();
  const double latest_s = std::max(newest_s_ + ahead_s, last_drawn_at_ ? clock_s_ : newest_s_);
  const double wanted_s = local_s(now) - lag_s_;
  const double dt_s = last_drawn_at_ ? std::max(to_seconds(now - *last_drawn_at_), 0.0) : 0;
  const double error_s = wanted_s - (clock_s_ + dt_s);
  if (!last_drawn_at_ || error_s > to_seconds(playout_jump)) {
    clock_s_ = wanted_s;
  } else {
    const double slew_s = error_s * std::min(dt_s / to_seconds(playout_settling_time), 1.0);
    clock_s_ += dt_s + std::clamp(slew_s, -largest_playout_slew * dt_s, largest_playout_slew * dt_s);
  }
  last_drawn_at_ = now;
  clock_s_ = std::min(clock_s_, latest_s);
  return clock_s_;
}

}  // namespace physroom::session
