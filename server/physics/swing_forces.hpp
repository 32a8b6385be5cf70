#pragma once

// The forces on each arm of a set of pendulums, for its free-body diagram.

#include <glm/vec2.hpp>

#include "server/physics/chime.hpp"
#include "server/physics/double_pendulum.hpp"

namespace physroom::physics {

/// All but the weight, in newtons.
struct ArmForces {
  /// The damping, and any wind.
  glm::dvec2 drag{0};
  double push = 0;
  glm::dvec2 spring{0};
  /// From the rods that it leans on.
  glm::dvec2 normal{0};
  /// Along a light arm, toward its pivot.
  double tension = 0;
  /// From a rod's pivot, and from a hand that holds it.
  glm::dvec2 support{0};
  /// The mass times the acceleration of the centre of mass.
  glm::dvec2 net{0};
};

void find_forces(const Rods& rods, const Swings& swings, std::span<ArmForces> forces);
void find_forces(const Chime& chime, const Swings& swings, std::span<ArmForces> forces);
/// The lower arm's tension also pulls the upper bob, the other way.
void find_forces(const DoublePendulum& pendulum, const Swings& swings, std::span<ArmForces> forces);

}  // namespace physroom::physics
