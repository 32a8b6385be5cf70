#include "server/scenes/files/run.hpp"

#include "server/physics/mechanics/loads.hpp"
#include "server/scenes/files/dependencies.hpp"
#include "server/scenes/files/properties.hpp"

namespace physroom::scene_files {

using mechanics::Moment;
using mechanics::State;
using Kind = ReadoutEntry::Kind;

Run::Run(const SceneFile& file, Built built)
    : file_(file), readouts_(file.readouts.size()), jumps_(built.system.bodies.size()) {
  for (const auto& part : file_.parts) {
    const auto formula = [&](std::string_view key) {
      return part.find(key) != nullptr ? part.find(key)->number : Formula();
    };
    if (part.format->type == PartType::force)
      forces_.push_back({&part, {formula("fx"), formula("fy"), formula("torque")}});
  }
  restart(std::move(built));
}

void Run::restart(Built built) {
  down_.reset();
  faulty_force_ = nullptr;
  ending_.reset();
  meters_.assign(file_.readouts.size(), {});
  gates_.assign(built.gates.size(), {});
  simulation_.reset();
  built_ = with_forces(std::move(built));
  simulation_ = std::make_unique<mechanics::Simulation>(system(), static_cast<Watcher&>(*this));
  settle();
}

std::unique_ptr<Built> Run::with_forces(Built built) {
  for (std::size_t i = 0; i < forces_.size(); ++i) {
    built.system.forces[i].at = [this, &applied = forces_[i], key = built.keys[i]](const State& state) {
      return !key || down_[*key] ? force_of(applied, state, nullptr) : mechanics::Vec3(0);
    };
  }
  return std::make_unique<Built>(std::move(built));
}

void Run::switch_to(Built built, State state) {
  const auto energy_of = [](const mechanics::System& system, const State& at) {
    return kinetic_energy(system, at) + potential_energy(system, at);
  };
  state.numbers.back() += energy_of(built.system, state) - energy_of(system(), this->state());
  const auto earlier = std::exchange(built_, with_forces(std::move(built)));
  simulation_ =
      std::make_unique<mechanics::Simulation>(system(), static_cast<Watcher&>(*this), constraints(), state);
  settle();
}

bool Run::load(const Launcher& launcher, Built& built, State& state) {
  auto& ball = built.system.bodies[launcher.ball];
  if (ball.is_pinned) return true;
  auto loaded = state;
  loaded.set(launcher.ball, {ball.at, 0}, {0, 0, ball.spin});
  if (find_overlap(built.system, loaded)) return false;
  state = std::move(loaded);
  ball.is_pinned = true;
  ++jumps_[launcher.ball];
  const auto is_of_ball = [&](int input) {
    const auto& symbol = file_.symbols[input];
    return symbol.kind == Symbol::Kind::property && is_body(file_.parts[symbol.index].format->type) &&
           file_.parts[symbol.index].index == launcher.ball;
  };
  for (std::size_t i = 0; i < meters_.size(); ++i) {
    const auto& readout = file_.readouts[i];
    if (std::ranges::any_of(readout.value.inputs(), is_of_ball) ||
        std::ranges::any_of(readout.condition.inputs(), is_of_ball))
      meters_[i] = {};
  }
  return true;
}

void Run::forget_measurement(std::size_t readout) {
  meters_[readout] = {};
  for (const auto* formula : {&file_.readouts[readout].value, &file_.readouts[readout].condition}) {
    for (const int input : formula->inputs()) {
      const auto& symbol = file_.symbols[input];
      if (symbol.property >= Property::gate_blocked) gates_[file_.parts[symbol.index].index] = {};
    }
  }
}

void Run::carry_on(Built built, SettingSet changed) {
  for (std::size_t setting = 0; setting < file_.settings.size(); ++setting) {
    const auto seat = file_.settings[setting].setting.seat;
    for (std::size_t i = 0; i < meters_.size() && changed[setting]; ++i) {
      if (seat == 0 || file_.readouts[i].seat == 0 || file_.readouts[i].seat == seat) forget_measurement(i);
    }
  }
  auto now = state();
  for (const auto& part : file_.parts) {
    if (part.format->type != PartType::launcher || !built.launchers[part.index].key) continue;
    const auto& launcher = built.launchers[part.index];
    built.system.bodies[launcher.ball].is_pinned = system().bodies[launcher.ball].is_pinned;
    if ((settings_in(part, {"speed", "angle"}, file_) & changed).any()) load(launcher, built, now);
  }
  switch_to(std::move(built), std::move(now));
}

void Run::settle() {
  constexpr double most_work = 1e6;
  advance(0, [this, until = work() + most_work] { return work() > until; });
}

mechanics::Vec3 Run::force_of(const AppliedForce& applied, const State& state, std::vector<double>* margins) {
  mechanics::Vec3 force;
  for (int i = 0; i < 3; ++i) force[i] = value_of(applied.formulas[i], state, nullptr, margins);
  if (!std::isfinite(force.x + force.y + force.z)) faulty_force_ = applied.part;
  return force;
}

double Run::read(int input, const State& state, const Moment* moment) const {
  const auto& [kind, index, property] = file_.symbols[input];
  if (kind == Symbol::Kind::setting) return built_->settings[index];
  if (kind != Symbol::Kind::property) return kind == Symbol::Kind::time ? state.time : system().gravity;
  const int part = file_.parts[index].index;
  if (property >= Property::gate_blocked) return gates_[part].value(property).value_or(0);
  return moment != nullptr ? property_of(property, part, system(), constraints(), *moment)
                           : property_of(property, part, system(), state);
}

double Run::value_of(const Formula& formula, const State& state, const Moment* moment,
                     std::vector<double>* margins) const {
  const auto read_input = [&](int input) { return read(input, state, moment); };
  return formula.value(std::cref(read_input), margins);
}

std::optional<double> Run::reading_of(const Formula& formula, const Moment& moment) const {
  for (const int input : formula.inputs()) {
    const auto& symbol = file_.symbols[input];
    if (symbol.property >= Property::gate_blocked &&
        !gates_[file_.parts[symbol.index].index].value(symbol.property))
      return std::nullopt;
  }
  const auto read_input = [&](int input) {
    const auto& [kind, index, property] = file_.symbols[input];
    const double value = read(input, moment.state, &moment);
    const bool is_error =
        kind == Symbol::Kind::property &&
        std::abs(value) < error_of(property, file_.parts[index].index, system(), tolerances());
    return is_error ? 0 : value;
  };
  return formula.value(std::cref(read_input)) + 0.0;
}

scenes::Energies Run::energies() const {
  const auto cleaned = [error = energy_error(system(), tolerances())](double joules) {
    return std::abs(joules) < error ? 0 : joules;
  };
  return {cleaned(kinetic_energy(system(), state())), cleaned(potential_energy(system(), state())),
          cleaned(state().heat())};
}

void Run::set_keys(const scenes::Keys& keys) {
  if (ending_) return;
  down_ = keys.down;
  const auto fires = [&](const Launcher& launcher) { return launcher.key && keys.pressed[*launcher.key]; };
  if (std::ranges::none_of(built_->launchers, fires)) {
    simulation_->forces_changed();
    settle();
    return;
  }
  auto built = *built_;
  auto now = state();
  for (const auto& launcher : built_->launchers) {
    if (!fires(launcher) || !load(launcher, built, now)) continue;
    auto& ball = built.system.bodies[launcher.ball];
    ball.is_pinned = false;
    now.set(launcher.ball, {ball.at, 0}, {launcher.velocity(), ball.spin});
  }
  switch_to(std::move(built), std::move(now));
}

double Run::advance(double dt_s, const std::function<bool()>& out_of_time) {
  if (ending_) return 0;
  const double done_s = simulation_->advance(dt_s, out_of_time);
  for (std::size_t i = 0; i < readouts_.size(); ++i) {
    const auto& entry = file_.readouts[i];
    const auto value = entry.kind == Kind::always ? reading_of(entry.value, moment()) : meters_[i].value;
    // A mean such as s / t has no value yet.
    const bool is_defined = value && (state().time > 0 || std::isfinite(*value));
    readouts_[i] = is_defined && (simulation_->has_begun() || simulation_->ending())
                       ? std::optional(*value / entry.factor)
                       : std::nullopt;
  }
  ending_ = find_ending();
  return done_s;
}

// The comparisons in a force are watched too, so that a brief push is not stepped over.
void Run::measure(const Moment& moment, std::vector<double>& quantities) {
  for (const auto& readout : file_.readouts) {
    if (readout.kind != Kind::always) value_of(readout.condition, moment.state, &moment, &quantities);
    if (readout.kind == Kind::period) value_of(readout.below, moment.state, &moment, &quantities);
  }
  if (file_.stop_when) value_of(*file_.stop_when, moment.state, &moment, &quantities);
  for (const auto& applied : forces_) {
    if (std::ranges::any_of(applied.formulas, &Formula::compares))
      force_of(applied, moment.state, &quantities);
  }
  for (const auto& gate : built_->gates) LightGate::measure(gate, system(), moment.state, quantities);
}

bool Run::notice(const Moment& moment) {
  for (std::size_t i = 0; i < gates_.size(); ++i) gates_[i].notice(built_->gates[i], system(), moment.state);
  for (std::size_t i = 0; i < meters_.size(); ++i) update_meter(i, moment);
  return file_.stop_when && value_of(*file_.stop_when, moment.state, &moment) != 0;
}

void Run::update_meter(std::size_t index, const Moment& moment) {
  const auto& entry = file_.readouts[index];
  auto& meter = meters_[index];
  const auto value = [&](const Formula& formula) { return value_of(formula, moment.state, &moment); };
  if (value(entry.condition) == 0) {
    meter.is_ready |= entry.kind != Kind::period || value(entry.below) != 0;
    return;
  }
  if (!std::exchange(meter.is_ready, false) || (entry.kind == Kind::first && meter.value)) return;
  if (entry.kind != Kind::period) {
    meter.value = reading_of(entry.value, moment);
  } else if (const auto before_s = std::exchange(meter.last_rise_s, moment.state.time)) {
    meter.value = moment.state.time - *before_s;
  }
}

std::optional<scenes::Ending> Run::find_ending() {
  using enum mechanics::Simulation::Ending;
  const auto failure = [](Message why) { return scenes::Ending{.is_failure = true, .why = std::move(why)}; };
  const auto ending = simulation_->ending();
  if (ending == not_finite) {
    return failure(faulty_force_ != nullptr
                       ? say("force-not-finite", "the force {name} is not a finite number",
                             {{"name", faulty_force_->name}})
                       : say("overflowed", "its numbers overflowed"));
  }
  if (ending == jammed)
    return failure(
        say("jammed", "the mechanism jammed: no forces obey all its contacts, ropes and friction"));
  if (ending == endless_events)
    return failure(say("endless", "its impacts, or its sticking and slipping, would never end"));
  if (ending == too_entangled)
    return failure(say("entangled", "too many of its parts bear on each other at once: use fewer"));
  if (ending == too_stiff)
    return failure(say("too-stiff",
                       "it changes too fast to follow: look for a very stiff spring, a very light body, taut "
                       "links in a straight line, or a force that keeps switching"));

  margins_.clear();
  measure(simulation_->now(), margins_);
  if (std::ranges::any_of(margins_, [](double margin) { return std::isnan(margin); }))
    return failure(say("condition-not-number", "a condition compares something that is not a number"));
  for (std::size_t i = 0; i < meters_.size(); ++i) {
    if (!std::isfinite(readout(i).value_or(0)))
      return failure(say("readout-not-finite", "the readout {name} is not a finite number",
                         {{"name", Insert::term(file_.readouts[i].channel.label, file_.readouts[i].name)}}));
  }
  if (ending == rope_used_up)
    return scenes::Ending{.why = say("rope-used-up", "the rope {name} has run out at a wheel",
                                     {{"name", system().ropes[simulation_->used_up_rope()].name}})};
  return ending ? std::optional(scenes::Ending{}) : std::nullopt;
}

}  // namespace physroom::scene_files
