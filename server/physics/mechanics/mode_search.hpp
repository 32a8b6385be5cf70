#pragma once

#include <random>

#include "server/physics/mechanics/solver.hpp"

namespace physroom::mechanics {

/// How some work stands that is done a little at a time, so that it can be put off.
enum class Progress : std::uint8_t { more, done, jammed };

/// Looks for modes in which no contact pulls or sinks in, and friction is within its limit and against the
/// slip.
class ModeSearch {
 public:
  /// It starts from the modes that the equations have.
  ModeSearch(std::vector<Equation> start, std::vector<double> loads, double usual_change)
      : equations(std::move(start)), loads_(std::move(loads)), usual_change_(usual_change) {}

  /// Solves one problem.
  Progress try_next(Solver& solver);

  /// Once it is done, these are the modes with their reactions, and Δ.
  std::vector<Equation> equations;
  std::vector<double> change;

 private:
  std::vector<double> loads_;
  double usual_change_;
  std::size_t round_ = 0;
  std::minstd_rand random_;
};

}  // namespace physroom::mechanics
