#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "server/physics/mechanism.hpp"

namespace physroom::physics {

/// Where a rod's mass is.
enum class RodModel : std::uint8_t { midpoint, uniform, tip };

/// A rigid arm that turns about a pivot at (pivot_x_m, 0).
struct Rod {
  double pivot_x_m = 0;
  double length_m = 1;
  double mass_kg = 1;
  RodModel model = RodModel::tip;

  double centre_of_mass_m() const { return model == RodModel::tip ? length_m : length_m / 2; }
  double inertia_kg_m2() const {
    const double arm_m = centre_of_mass_m();
    return model == RodModel::uniform ? mass_kg * length_m * length_m / 3 : mass_kg * arm_m * arm_m;
  }
};

/// Joins the first two rods, at these distances from their pivots. It is relaxed when both hang down.
struct Spring {
  double stiffness_n_m = 0;
  std::array<double, 2> hook_m{};
};

/// Rods that each swing from a pivot of their own: a pendulum, two on a spring, or a chime.
class Rods final : public Mechanism {
 public:
  PerArm accelerations_rad_s2(const Swings& swings) const override;
  double kinetic_joules(const Swings& swings) const override;
  double potential_joules(const Swings& swings) const override;
  /// Its pull on the first rod.
  glm::dvec2 spring_newtons(const Swings& swings) const;

  std::array<Rod, max_arms> rods;
  std::optional<Spring> spring;
  /// The wind's force along +x, for each metre of a rod's height.
  double wind_n_m = 0;
};

}  // namespace physroom::physics
