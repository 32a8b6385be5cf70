#pragma once

#include <cmath>
#include <numbers>

namespace physroom::physics {

constexpr double turn_rad = 2 * std::numbers::pi;

constexpr double radians(double angle_deg) { return angle_deg / 180 * std::numbers::pi; }
constexpr double degrees(double angle_rad) { return angle_rad / std::numbers::pi * 180; }
constexpr double squared(double value) { return value * value; }

/// 1 - cos(angle), in a form that keeps its digits near 0.
inline double rise(double angle_rad) { return 2 * squared(std::sin(angle_rad / 2)); }

/// The angle that points the same way as `angle_rad` and lies within half a turn of `near_rad`.
inline double nearest_to(double near_rad, double angle_rad) {
  return angle_rad + turn_rad * std::round((near_rad - angle_rad) / turn_rad);
}

}  // namespace physroom::physics
