#include "server/physics/double_pendulum.hpp"

#include "server/physics/angles.hpp"

namespace physroom::physics {

// Lagrange's equations, with d = angle1 - angle2 and each row divided by its arm's length:
//   (m1 + m2) L1 a1 + m2 L2 cos d a2 = -m2 L2 w2² sin d - (m1 + m2) g sin angle1 + (F1 + F2) cos angle1
//   m2 L1 cos d a1  + m2 L2 a2       =  m2 L1 w1² sin d - m2 g sin angle2        + F2 cos angle2
PerArm DoublePendulum::accelerations_rad_s2(const Swings& swings) const {
  const auto& [l1, l2] = length_m;
  const auto& [m1, m2] = mass_kg;
  const auto& upper = swings.arms[0];
  const auto& lower = swings.arms[1];
  const double sin1 = std::sin(upper.angle_rad);
  const double cos1 = std::cos(upper.angle_rad);
  const double sin2 = std::sin(lower.angle_rad);
  const double cos2 = std::cos(lower.angle_rad);
  const double sin_d = sin1 * cos2 - cos1 * sin2;
  const double cos_d = cos1 * cos2 + sin1 * sin2;
  const double g = loads.gravity_m_s2;
  const auto& push = loads.push_newtons;

  const double first =
      -m2 * l2 * squared(lower.omega_rad_s) * sin_d - (m1 + m2) * g * sin1 + (push[0] + push[1]) * cos1;
  const double second = m2 * l1 * squared(upper.omega_rad_s) * sin_d - m2 * g * sin2 + push[1] * cos2;
  if (loads.held[1]) return {loads.held[0] ? 0 : first / ((m1 + m2) * l1), 0};
  const double a1 = loads.held[0] ? 0 : (first - cos_d * second) / (l1 * (m1 + m2 * squared(sin_d)));
  return {a1, (second / m2 - l1 * cos_d * a1) / l2};
}

double DoublePendulum::kinetic_joules(const Swings& swings) const {
  const double v1 = length_m[0] * swings.arms[0].omega_rad_s;
  const double v2 = length_m[1] * swings.arms[1].omega_rad_s;
  const double cos_d = std::cos(swings.arms[0].angle_rad - swings.arms[1].angle_rad);
  return (mass_kg[0] * v1 * v1 + mass_kg[1] * (v1 * v1 + v2 * v2 + 2 * v1 * v2 * cos_d)) / 2;
}

double DoublePendulum::potential_joules(const Swings& swings) const {
  const double upper_m = length_m[0] * rise(swings.arms[0].angle_rad);
  const double lower_m = upper_m + length_m[1] * rise(swings.arms[1].angle_rad);
  return loads.gravity_m_s2 * (mass_kg[0] * upper_m + mass_kg[1] * lower_m);
}

}  // namespace physroom::physics
