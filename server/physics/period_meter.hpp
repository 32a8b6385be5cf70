#pragma once

#include <optional>

#include "server/physics/integrator.hpp"

namespace physroom::physics {

/// Times the first arm between passes through the bottom in the same direction.
class PeriodMeter {
 public:
  /// Tell it of every step, in order.
  void observe(const Mechanism& mechanism, const Swings& from, const Integrator::Step& step);

  /// Nothing until a whole swing has been seen, and nothing while the arm goes over the top.
  std::optional<double> period_s() const { return period_s_; }

 private:
  double time_s_ = 0;
  std::array<std::optional<double>, 2> last_pass_s_;  // leftward, rightward
  std::optional<double> period_s_;
};

}  // namespace physroom::physics
