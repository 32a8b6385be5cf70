#pragma once

#include <functional>

#include "server/physics/mechanism.hpp"

namespace physroom::physics {

/// Asked between sub-steps whether to stop short. An empty one never stops.
using OutOfTime = std::function<bool()>;

/// RK4 with step doubling. Two half steps are compared with a whole one: the difference sets the size of
/// the step, and a fifteenth of it, added on, cancels the leading error.
class Integrator {
 public:
  struct Step {
    Swings end;
    double dt_s = 0;
  };

  /// One step within the tolerance, of at most this length.
  Step step(const Mechanism& mechanism, const Swings& from, double longest_s);

  /// One step of exactly this length, which should be no longer than step() allowed from near here.
  static Swings step_by(const Mechanism& mechanism, const Swings& from, double dt_s);

 private:
  double next_dt_s_ = 1e-3;
};

}  // namespace physroom::physics
