#pragma once

#include "server/physics/mechanics/impacts.hpp"
#include "server/physics/mechanics/stepper.hpp"

namespace physroom::mechanics {

/// Runs a system. Between events the motion is smooth, and the Stepper follows it. At each event the Impacts
/// are resolved, and the Dynamics choose new modes.
class Simulation {
 public:
  enum class Ending : std::uint8_t {
    watcher,
    rope_used_up,
    not_finite,
    jammed,
    endless_events,
    too_stiff,
    too_entangled
  };

  /// The system and the watcher must outlive it. Call advance() before reading now(), if only by 0.
  Simulation(const System& system, Watcher& watcher);
  /// Goes on from a state of an earlier run, whose system had the same parts in the same shapes.
  Simulation(const System& system, Watcher& watcher, const Constraints& earlier, const State& state);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;

  /// Gives how far it got, which is less if the run ends or `out_of_time` says so. That is asked after each
  /// small piece of work.
  double advance(double time, const std::function<bool()>& out_of_time = {});
  /// A force has changed in a way that does not follow from the state, as when a key is pressed.
  void forces_changed();
  /// False until the forces at the start have been found.
  bool has_begun() const { return has_begun_; }
  /// So far, in the time of a multiplication, roughly.
  double work() const { return dynamics_.solver.work() + scanning_work_; }

  const Moment& now() const { return now_; }
  const Constraints& constraints() const { return dynamics_.constraints; }
  const Tolerances& tolerances() const { return dynamics_.tolerances; }
  /// Nothing while the run goes on.
  std::optional<Ending> ending() const { return ending_; }
  /// After Ending::rope_used_up, which one.
  int used_up_rope() const { return used_up_rope_; }

 private:
  /// Does a little of the work at an event.
  void work_on_event();
  void finish_event();
  void count_work();

  Watcher& watcher_;
  Moment now_;
  Dynamics dynamics_;
  Stepper stepper_;
  bool is_at_event_ = true;
  bool has_begun_ = false;
  /// At an event, the impacts come first, and then the new modes.
  std::optional<Impacts> impacts_;
  bool is_choosing_modes_ = false;
  double scanning_work_ = 0;
  std::optional<Ending> ending_;
  int used_up_rope_ = 0;

  /// The work that has been done since this time.
  struct Effort {
    double since = 0;
    int steps = 0;
    int events = 0;
    int impacts = 0;
  } effort_;
};

/// Two parts that are inside each other, or a cart and a track whose end it is beyond.
std::optional<std::array<Part, 2>> find_overlap(const System& system, const State& state);

}  // namespace physroom::mechanics
