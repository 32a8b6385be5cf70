#include "server/physics/pulse_meter.hpp"

#include <algorithm>

namespace physroom::physics {

void PulseMeter::begin(const Motion& now) {
  acceleration_m_s2_ = now.ay_m_s2;
  peak_m_.reset();
}

// A ball that is slowing rises by v² / 2|a| more. One that is not can only have been stopped by the ceiling.
void PulseMeter::observe(const Motion& from, const Motion& to, double top_m) {
  const bool was_rising = from.vy_m_s > 0 || (from.vy_m_s == 0 && from.ay_m_s2 > 0);
  const bool has_turned = to.vy_m_s < 0 || (to.vy_m_s == 0 && to.ay_m_s2 <= 0);
  if (!acceleration_m_s2_ || peak_m_ || !was_rising || !has_turned) return;
  peak_m_ =
      from.ay_m_s2 < 0 ? std::min(from.y_m - from.vy_m_s * from.vy_m_s / (2 * from.ay_m_s2), top_m) : top_m;
}

}  // namespace physroom::physics
