#pragma once

#include "server/physics/mechanics/band_matrix.hpp"
#include "server/physics/mechanics/constraints.hpp"
#include "server/physics/mechanics/ordering.hpp"

namespace physroom::mechanics {

/// What holds a constraint's two sides: a force, or in an impact an impulse.
struct Reaction {
  double normal = 0;
  double friction = 0;
};

/// One constraint's part in a problem for the solver. The problem is to find a change Δ and reactions λ with
///
///     M Δ = loads + Σ λ weights,   and   row.of(Δ) + offset = 0  for each row that is held.
///
/// For forces, Δ is the accelerations and the offsets are the rows' biases. For an impact, Δ is the change of
/// the velocities, and the offsets are the speeds before, less the speeds that are wanted.
struct Equation {
  /// Its constraint's place in the list.
  std::size_t constraint = 0;
  Geometry geometry;
  double normal_offset = 0;
  double tangent_offset = 0;
  bool is_one_sided = false;
  /// The coefficients of friction while it slips, and for holding it. With no second one it has no friction.
  double friction = 0;
  double static_friction = 0;
  /// Whether it is not slipping yet, so that it may hold or slip either way.
  bool may_hold = false;

  Mode mode;
  Reaction reaction;

  bool holds_tangent() const { return mode.is_closed && static_friction > 0 && mode.slip == 0; }
};

class Solver {
 public:
  /// The most multiplications that one problem may take. A step solves over a dozen, and cannot be stopped
  /// between them.
  static constexpr double most_cost = 1.5e6;

  explicit Solver(const System& system);

  /// Solves the problem with every equation in the mode that it has. `change` holds the loads, and then Δ.
  void solve(std::span<Equation> equations, std::span<double> change);
  /// Whether a problem has been over the limit. It was not solved.
  bool is_overloaded() const { return is_overloaded_; }
  /// Of all problems so far, in the time of a multiplication, roughly.
  double work() const { return work_; }

  /// A reaction that is this small counts as none.
  double negligible_reaction(std::span<const Equation> equations, double usual_change) const;

 private:
  struct Held {
    const Row* row;
    /// How its λ loads its two bodies.
    std::array<Vec3, 2> loads;
    double offset;
    double* reaction;
  };
  struct Massless {
    std::size_t coordinate;
    double mass;
  };

  void gather(std::span<Equation> equations);
  void fill(std::span<const double> free_change);

  double lightest_ = INFINITY;
  double heaviest_ = 0;
  /// It is 0 for a coordinate that is fixed, and for one with no mass.
  std::vector<double> inverse_masses_;
  std::vector<Massless> massless_;
  bool is_overloaded_ = false;
  double work_ = 0;

  // The unknowns are the held rows' λ, and then the massless coordinates' Δ.
  std::vector<Held> held_;
  std::vector<Ordering::Pair> pairs_;
  Ordering ordering_;
  /// On the massless coordinates.
  std::vector<double> loads_;
  BandMatrix matrix_;
  std::vector<double> values_;
};

/// A change of under this share of a usual one counts as none.
constexpr double negligible_share = 1e-9;

}  // namespace physroom::mechanics
