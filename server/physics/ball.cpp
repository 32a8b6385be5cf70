#include "server/physics/ball.hpp"

#include <algorithm>
#include <cmath>

namespace physroom::physics {

Ball::Ball(const BallProperties& properties, double time_s)
    : properties_(properties), path_(shaft(), time_s, ball_radius_m, 0) {}

Tint Ball::colour(double time_s) const {
  const double share = std::abs(motion(time_s).vy_m_s) / properties_.full_colour_speed_m_s;
  return {.rgb = properties_.rgb, .intensity = 0.05 + 0.95 * std::min(share, 1.0)};
}

void Ball::switch_force(bool on, double time_s) {
  if (on == force_is_on_) return;
  force_is_on_ = on;
  change(properties_, time_s);
}

void Ball::change(const BallProperties& properties, double time_s) {
  const Motion now = motion(time_s);
  properties_ = properties;
  path_ = Trajectory(shaft(), time_s, now.y_m, now.vy_m_s);
}

Shaft Ball::shaft() const {
  // a = (F - m g) / m, in this order so that a force equal to the weight gives exactly 0.
  const double weight_newtons = properties_.mass_kg * properties_.gravity_m_s2;
  return {.acceleration_m_s2 = (force_newtons() - weight_newtons) / properties_.mass_kg,
          .floor_m = ball_radius_m,
          .ceiling_m = properties_.ceiling_m - ball_radius_m,
          .restitution = properties_.restitution};
}

}  // namespace physroom::physics
