#pragma once

// The forces that follow from the state alone: gravity, attraction, springs, drag and applied forces.

#include "server/physics/mechanics/system.hpp"

namespace physroom::mechanics {

struct SpringState {
  Point from;
  Point to;
  Vec2 along;
  double stretch;
  double stretch_rate;

  /// Above 0 while a spring that acts only one way is in play.
  double engagement(const Spring& spring) const;
  double tension(const Spring& spring, bool is_engaged) const;
};
SpringState state_of(const Spring& spring, const State& state);

Vec2 force_of(const Drag& drag, const State& state);
/// Of all the other bodies together.
Vec2 attraction_on(const System& system, const State& state, int body);

struct Powers {
  double heat = 0;
  double work = 0;
};

/// Puts three numbers for each body into `loads`. `engaged` says for each spring whether it is in play, which
/// stays fixed through a step.
Powers find_loads(const System& system, const State& state, const std::vector<bool>& engaged,
                  std::span<double> loads);

double kinetic_energy(const System& system, const State& state, int body);
double kinetic_energy(const System& system, const State& state);
/// Of gravity from y = 0, of the springs, and of attraction.
double potential_energy(const System& system, const State& state);

}  // namespace physroom::mechanics
