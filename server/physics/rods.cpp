#include "server/physics/rods.hpp"

#include "server/physics/angles.hpp"

namespace physroom::physics {
namespace {

/// The spring's line, from the first hook to the second.
struct Span {
  double x_m;
  double y_m;
  double length_m() const { return std::sqrt(x_m * x_m + y_m * y_m); }
};

Span span_of(const Spring& spring, double separation_m, double first_rad, double second_rad) {
  const auto& [a, b] = spring.hook_m;
  return {separation_m + b * std::sin(second_rad) - a * std::sin(first_rad),
          a * std::cos(first_rad) - b * std::cos(second_rad)};
}

double stretch_m(const Spring& spring, double separation_m, const Span& span) {
  return span.length_m() - Span{separation_m, spring.hook_m[0] - spring.hook_m[1]}.length_m();
}

}  // namespace

glm::dvec2 Rods::spring_newtons(const Swings& swings) const {
  if (!spring) return {0, 0};
  const double separation_m = rods[1].pivot_x_m - rods[0].pivot_x_m;
  const auto span = span_of(*spring, separation_m, swings.arms[0].angle_rad, swings.arms[1].angle_rad);
  const double pull_n_m =
      span.length_m() > 0 ? spring->stiffness_n_m * stretch_m(*spring, separation_m, span) / span.length_m()
                          : 0;
  return {pull_n_m * span.x_m, pull_n_m * span.y_m};
}

// I alpha = -m g c sin(angle) + F L cos(angle) + (the wind's force) (L / 2) cos(angle) + the spring's torque
PerArm Rods::accelerations_rad_s2(const Swings& swings) const {
  PerArm torques{};
  if (spring) {
    const auto pull = spring_newtons(swings);
    for (std::size_t i = 0; i < 2; ++i) {
      const double angle = swings.arms[i].angle_rad;
      torques[i] =
          (i == 0 ? 1 : -1) * spring->hook_m[i] * (pull.x * std::cos(angle) + pull.y * std::sin(angle));
    }
  }
  PerArm accelerations{};
  for (std::size_t i = 0; i < swings.count; ++i) {
    if (loads.held[i]) continue;
    const auto& rod = rods[i];
    const double angle = swings.arms[i].angle_rad;
    const double height_m = rod.length_m * std::cos(angle);
    const double sideways_n = loads.push_newtons[i] + wind_n_m * std::abs(height_m) / 2;
    const double weight_torque = rod.mass_kg * loads.gravity_m_s2 * rod.centre_of_mass_m() * std::sin(angle);
    accelerations[i] = (torques[i] + sideways_n * height_m - weight_torque) / rod.inertia_kg_m2();
  }
  return accelerations;
}

double Rods::kinetic_joules(const Swings& swings) const {
  double sum = 0;
  for (std::size_t i = 0; i < swings.count; ++i)
    sum += rods[i].inertia_kg_m2() * squared(swings.arms[i].omega_rad_s) / 2;
  return sum;
}

double Rods::potential_joules(const Swings& swings) const {
  double sum = 0;
  for (std::size_t i = 0; i < swings.count; ++i) {
    sum += rods[i].mass_kg * loads.gravity_m_s2 * rods[i].centre_of_mass_m() * rise(swings.arms[i].angle_rad);
  }
  if (!spring) return sum;
  const double separation_m = rods[1].pivot_x_m - rods[0].pivot_x_m;
  const auto span = span_of(*spring, separation_m, swings.arms[0].angle_rad, swings.arms[1].angle_rad);
  return sum + spring->stiffness_n_m * squared(stretch_m(*spring, separation_m, span)) / 2;
}

}  // namespace physroom::physics
