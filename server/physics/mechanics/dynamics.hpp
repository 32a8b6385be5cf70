#pragma once

#include "server/physics/mechanics/mode_search.hpp"
#include "server/physics/mechanics/tolerances.hpp"

namespace physroom::mechanics {

/// A state, with the accelerations and the forces that go with it.
struct Moment {
  State state;
  /// How fast each of the state's numbers changes.
  std::vector<double> rates;
  /// Of the constraints that are closed, in their order.
  std::vector<Equation> equations;

  Vec3 acceleration(int body) const {
    return State::triple(std::span(rates).subspan(state.coordinates()), body);
  }
  /// It is 0 for one that is open.
  Reaction reaction(std::size_t constraint) const;
};

/// The equations of motion of a system whose constraints are in some modes.
class Dynamics {
 public:
  /// The system must outlive it.
  Dynamics(const System& of, const State& start);

  /// Works out the rest of a moment from its state.
  void evaluate(Moment& moment);

  /// Of the constraints that hold or touch, with their modes as they were. Contacts that stick are welded
  /// first.
  std::vector<Equation> find_touching(const State& state);
  /// Begins to put those that are not moving apart into the modes that obey the laws, and to open all others.
  void begin_choosing_modes(std::vector<Equation> touching, const State& state);
  /// Does a little of that.
  Progress choose_modes(State& state);

  /// Takes out the drift from the closed constraints that the integrator has let in, if there is enough to
  /// matter.
  void project(Moment& moment);
  /// For after each step.
  void follow(const State& state);

  bool is_engaged(std::size_t spring) const { return engaged_springs_[spring]; }

  const System& system;
  Constraints constraints;
  Solver solver;
  Tolerances tolerances;

 private:
  ModeSearch search_among(std::vector<Equation> touching, const State& state) const;
  /// Takes away what speed is left in the rows that these equations' modes hold.
  void settle(std::span<Equation> equations, State& state);

  Equation equation_for(std::size_t constraint, const State& state) const;

  std::optional<ModeSearch> search_;
  bool has_settled_ = false;
  std::vector<std::size_t> closed_;
  std::vector<bool> engaged_springs_;
};

}  // namespace physroom::mechanics
