#pragma once

#include "server/physics/mechanics/bracket.hpp"
#include "server/physics/mechanics/events.hpp"
#include "server/physics/mechanics/runge_kutta.hpp"

namespace physroom::mechanics {

/// Takes Runge-Kutta steps, each as long as its error allows, and cuts a step short at the first event in it.
/// It uses the method of the fifth order where one step of that will do, and otherwise that of the eighth.
class Stepper {
 public:
  enum class Ending : std::uint8_t { unfinished, plain, at_event, not_finite };

  Stepper(Dynamics& dynamics, Watcher& watcher);

  /// Makes one trial toward moving on by at most `longest`. A step with an event takes several, and is
  /// `unfinished` until the last, when it stops just past the event. A `plain` one may not have moved, if it
  /// only learnt that a shorter step is needed.
  Ending step(Moment& now, double longest);
  /// Forgets an unfinished step, as the forces have changed.
  void start_over() { stage_ = Stage::whole; }

 private:
  /// What the next trial is for.
  enum class Stage : std::uint8_t { whole, dip, crossing, before_crossing, last };

  Ending try_whole_step(Moment& now, double longest);
  /// Puts the moment after this time into `trial_`, and the event functions' values there into `values_`.
  void try_step(const Moment& from, double time);
  /// The trial's largest error, as a share of what is allowed.
  double error_share() const;
  /// When an event function that is above 0 at both ends of the trial seems to dip below it, if one does.
  std::optional<double> suspected_dip(const Moment& from);
  bool has_event() const;
  /// Some function is below 0 at the trial, which the step now ends with at the latest.
  void begin_locating();
  void narrow_crossing(const Moment& from);
  Ending finish(Moment& now);
  double shortest(const Moment& now) const;

  Dynamics& dynamics_;
  EventFunctions functions_;
  RungeKutta integrator_;
  RungeKutta::Method method_ = RungeKutta::Method::fifth_order;
  /// How long the next step can be, and how long one of the fifth order could be.
  double next_time_;
  double fifth_order_time_;

  Stage stage_ = Stage::whole;
  /// How long the step is, as far as is known, and how long the latest trial was.
  double time_ = 0;
  double trial_time_ = 0;
  double dip_time_ = 0;
  /// The function whose crossing is being located, and how many have been in this step.
  std::size_t crossing_ = 0;
  std::size_t crossings_ = 0;
  Bracket bracket_{{}, {}, 0};

  Moment trial_;
  std::vector<double> values_;
  Moment middle_;
  std::vector<double> middle_values_;
};

}  // namespace physroom::mechanics
