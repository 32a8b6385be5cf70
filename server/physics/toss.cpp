#include "server/physics/toss.hpp"

#include <algorithm>

#include "server/physics/angles.hpp"

namespace physroom::physics {
namespace {

constexpr double launch_deg = 76;
constexpr double landing_tilt_deg = 28;
constexpr double wobble_s = 1.6;
constexpr double wobble_turns = 5;
/// The axis swings from one side of x to the other in flight, so that no view sees only the edge.
constexpr double heading_swing_deg = 25;

}  // namespace

Throw::Throw(double speed_m_s, double gravity_m_s2)
    : vx_m_s(speed_m_s * std::cos(radians(launch_deg))),
      vy_m_s(speed_m_s * std::sin(radians(launch_deg))),
      height_m(squared(vy_m_s) / (2 * gravity_m_s2)),
      range_m(2 * vx_m_s * vy_m_s / gravity_m_s2),
      radius_m(0.125 * std::pow(height_m, 0.9)),
      thickness_m(radius_m / 6) {}

Toss::Toss(const Throw& measures, double gravity_m_s2, const CoinPose& from, int half_turns)
    : measures_(measures),
      pose_(from),
      gravity_m_s2_(gravity_m_s2),
      flat_flip_deg_(from.flip_deg + 180 * half_turns),
      landing_heading_deg_(360 * std::round(from.heading_deg / 360) +
                           std::copysign(heading_swing_deg, -from.x_m)) {
  pose_.y_m = measures.thickness_m / 2;
  pose_.vx_m_s = std::copysign(measures.vx_m_s, -from.x_m);
  pose_.vy_m_s = measures.vy_m_s;
  until_landing_s_ = 1;
  change_gravity(gravity_m_s2);
}

void Toss::change_gravity(double gravity_m_s2) {
  gravity_m_s2_ = gravity_m_s2;
  if (until_landing_s_ <= 0) return;
  pose_.ay_m_s2 = -gravity_m_s2;
  const double drop_m = pose_.y_m - height_on_rim_m(landing_tilt_deg);
  const double landing_m_s = std::sqrt(std::max(squared(pose_.vy_m_s) + 2 * gravity_m_s2 * drop_m, 0.0));
  until_landing_s_ = std::max((pose_.vy_m_s + landing_m_s) / gravity_m_s2, 1e-6);
  pose_.flip_deg_s = (flat_flip_deg_ + landing_tilt_deg - pose_.flip_deg) / until_landing_s_;
}

void Toss::advance(double dt_s) {
  if (until_landing_s_ > 0) fly(std::min(dt_s, until_landing_s_));
  until_landing_s_ -= dt_s;
  if (until_landing_s_ <= 0) wobble();
}

double Toss::time_left_s() const { return until_landing_s_ + wobble_s; }

void Toss::fly(double dt_s) {
  pose_.x_m += pose_.vx_m_s * dt_s;
  pose_.y_m += (pose_.vy_m_s - gravity_m_s2_ * dt_s / 2) * dt_s;
  pose_.vy_m_s -= gravity_m_s2_ * dt_s;
  pose_.flip_deg += pose_.flip_deg_s * dt_s;
  pose_.heading_deg += (landing_heading_deg_ - pose_.heading_deg) * dt_s / until_landing_s_;
}

// As with Euler's disc, the point of contact runs round the rim ever faster while the tilt dies away.
void Toss::wobble() {
  const double left = std::clamp(time_left_s() / wobble_s, 0.0, 1.0);
  const double tilt_deg = landing_tilt_deg * left * left;
  const double tilt_deg_s = -2 * landing_tilt_deg * left / wobble_s;
  const double tilt_deg_s2 = left > 0 ? 2 * landing_tilt_deg / squared(wobble_s) : 0;
  const double lever_m = measures_.radius_m * std::cos(radians(tilt_deg)) -
                         measures_.thickness_m / 2 * std::sin(radians(tilt_deg));
  pose_ = {
      .x_m = pose_.x_m,
      .y_m = height_on_rim_m(tilt_deg),
      .vy_m_s = lever_m * radians(tilt_deg_s),
      .ay_m_s2 = lever_m * radians(tilt_deg_s2) - height_on_rim_m(tilt_deg) * squared(radians(tilt_deg_s)),
      .flip_deg = flat_flip_deg_ + tilt_deg,
      .flip_deg_s = tilt_deg_s,
      .heading_deg = landing_heading_deg_ + 360 * wobble_turns * (1 - left) * (2 - left) / 2};
}

double Toss::height_on_rim_m(double tilt_deg) const {
  return measures_.radius_m * std::sin(radians(tilt_deg)) +
         measures_.thickness_m / 2 * std::cos(radians(tilt_deg));
}

bool shows_light_face(const CoinPose& pose) { return std::cos(radians(pose.flip_deg)) > 0; }

}  // namespace physroom::physics
