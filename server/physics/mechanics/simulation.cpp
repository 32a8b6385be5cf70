#include "server/physics/mechanics/simulation.hpp"

namespace physroom::mechanics {

Simulation::Simulation(const System& system, Watcher& watcher)
    : watcher_(watcher), now_{system.start()}, dynamics_(system, now_.state), stepper_(dynamics_, watcher) {
  dynamics_.evaluate(now_);
}

Simulation::Simulation(const System& system, Watcher& watcher, const Constraints& earlier, const State& state)
    : Simulation(system, watcher) {
  // A span remembers how often it has turned.
  for (const auto& [first, last] : earlier.rope_ends) {
    for (auto span = first; span <= last; ++span)
      dynamics_.constraints.all[span].shape = earlier.all[span].shape;
  }
  now_.state = state;
  effort_.since = state.time;
  dynamics_.follow(state);
  dynamics_.evaluate(now_);
}

double Simulation::advance(double time, const std::function<bool()>& out_of_time) {
  auto& clock = now_.state.time;
  const double start = clock;
  const double end = start + time;
  while (!ending_ && (is_at_event_ || clock < end)) {
    if (is_at_event_) {
      work_on_event();
    } else {
      const auto how = stepper_.step(now_, end - clock);
      if (how != Stepper::Ending::unfinished) ++effort_.steps;
      is_at_event_ = how == Stepper::Ending::at_event;
      if (how == Stepper::Ending::not_finite) ending_ = Ending::not_finite;
    }
    count_work();
    if ((is_at_event_ || clock < end) && out_of_time && out_of_time()) break;
  }
  return clock < end ? clock - start : time;
}

void Simulation::forces_changed() {
  is_at_event_ = true;
  stepper_.start_over();
  if (std::exchange(is_choosing_modes_, false)) impacts_.reset();
}

void Simulation::work_on_event() {
  auto& state = now_.state;
  if (!impacts_) {
    impacts_.emplace(dynamics_, state);
    scanning_work_ += 60.0 * static_cast<double>(constraints().all.size());
  }
  if (!is_choosing_modes_) {
    if (!impacts_->is_under_way()) ++effort_.impacts;
    const auto progress = impacts_->resolve(dynamics_, state);
    dynamics_.tolerances.follow(state);
    if (progress == Progress::jammed) ending_ = Ending::jammed;
    if (progress != Progress::done) return;
    dynamics_.begin_choosing_modes(impacts_->touching(), state);
    is_choosing_modes_ = true;
  }
  const auto progress = dynamics_.choose_modes(state);
  if (progress == Progress::jammed) ending_ = Ending::jammed;
  if (progress == Progress::done) finish_event();
}

void Simulation::finish_event() {
  ++effort_.events;
  impacts_.reset();
  is_at_event_ = is_choosing_modes_ = false;
  has_begun_ = true;
  dynamics_.evaluate(now_);
  dynamics_.project(now_);
  if (!std::ranges::all_of(now_.rates, [](double rate) { return std::isfinite(rate); })) {
    ending_ = Ending::not_finite;
    return;
  }
  if (watcher_.notice(now_)) ending_ = Ending::watcher;
  for (const auto& each : dynamics_.constraints.all) {
    if (!each.rope || geometry_of(each.shape, now_.state).reach > dynamics_.tolerances.touching()) continue;
    ending_ = Ending::rope_used_up;
    used_up_rope_ = *each.rope;
  }
}

// The limits are on the work in a sixtieth of the system's time scale, so they do not depend on how it is
// advanced. A fair system has some hundreds of impacts in that time at most.
void Simulation::count_work() {
  if (now_.state.time - effort_.since >= dynamics_.tolerances.time() / 60) effort_ = {now_.state.time};
  if (effort_.events > 5'000 || effort_.impacts > 100'000) ending_ = Ending::endless_events;
  if (effort_.steps > 20'000) ending_ = Ending::too_stiff;
  if (dynamics_.solver.is_overloaded()) ending_ = Ending::too_entangled;
}

std::optional<std::array<Part, 2>> find_overlap(const System& system, const State& state) {
  const Tolerances tolerances(system);
  for (auto& each : Constraints(system, system.start()).all) {
    follow(each.shape, state);
    if (each.is_one_sided && !each.rope && geometry_of(each.shape, state).gap < -tolerances.touching())
      return each.parts;
  }
  return std::nullopt;
}

}  // namespace physroom::mechanics
