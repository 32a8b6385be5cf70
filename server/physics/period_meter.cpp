#include "server/physics/period_meter.hpp"

#include <algorithm>
#include <utility>

#include "server/physics/angles.hpp"

namespace physroom::physics {

void PeriodMeter::observe(const Mechanism& mechanism, const Swings& from, const Integrator::Step& step) {
  const double start_s = std::exchange(time_s_, time_s_ + step.dt_s);
  const double bottom_rad = nearest_to(from.arms[0].angle_rad, 0);
  const double before = from.arms[0].angle_rad - bottom_rad;
  const double after = step.end.arms[0].angle_rad - bottom_rad;
  if (std::abs(after) > turn_rad / 2) {
    *this = {};
    return;
  }
  if ((before < 0) == (after < 0)) return;

  // Newton's method, from where a straight line would cross.
  double pass_s = step.dt_s * before / (before - after);
  for (int i = 0; i < 2; ++i) {
    const auto there = Integrator::step_by(mechanism, from, pass_s).arms[0];
    if (there.omega_rad_s != 0)
      pass_s = std::clamp(pass_s - (there.angle_rad - bottom_rad) / there.omega_rad_s, 0.0, step.dt_s);
  }
  if (const auto last_s = std::exchange(last_pass_s_[before < 0 ? 1 : 0], start_s + pass_s))
    period_s_ = start_s + pass_s - *last_s;
}

}  // namespace physroom::physics
