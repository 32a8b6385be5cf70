#pragma once

#include "server/physics/mechanics/dynamics.hpp"

namespace physroom::mechanics {

/// The impacts of one instant. Pins, rods, tracks, taut ropes and contacts with no restitution take part in
/// each. The other contacts wait their turn, the fastest closing first, so that a blow passes along a row of
/// balls.
class Impacts {
 public:
  Impacts(Dynamics& dynamics, const State& state);

  /// Does a little of the work. Each impact that is resolved changes the velocities, and adds to the heat.
  Progress resolve(Dynamics& dynamics, State& state);
  /// Whether an impact has been begun, and not yet resolved.
  bool is_under_way() const { return search_.has_value(); }

  /// The places do not change, so neither does this.
  const std::vector<Equation>& touching() const { return touching_; }

 private:
  /// For the contact that is closing fastest, if any is.
  std::optional<ModeSearch> next_impact(const Tolerances& tolerances, const State& state);

  std::optional<ModeSearch> search_;
  std::vector<Equation> touching_;
  /// For each of those. It becomes 0 once the rebound would be too slow.
  std::vector<double> restitutions_;
};

}  // namespace physroom::mechanics
