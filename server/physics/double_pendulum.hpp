#pragma once

#include "server/physics/mechanism.hpp"

namespace physroom::physics {

/// Two point masses on light arms, the second hung from the first. Both angles are from the vertical.
class DoublePendulum final : public Mechanism {
 public:
  PerArm accelerations_rad_s2(const Swings& swings) const override;
  double kinetic_joules(const Swings& swings) const override;
  double potential_joules(const Swings& swings) const override;

  std::array<double, 2> length_m{1, 1};
  std::array<double, 2> mass_kg{1, 1};
};

}  // namespace physroom::physics
