#include "server/physics/mechanics/dynamics.hpp"

#include "server/physics/mechanics/loads.hpp"

namespace physroom::mechanics {

Reaction Moment::reaction(std::size_t constraint) const {
  const auto found = std::ranges::lower_bound(equations, constraint, {}, &Equation::constraint);
  return found != equations.end() && found->constraint == constraint ? found->reaction : Reaction();
}

Dynamics::Dynamics(const System& of, const State& start)
    : system(of), constraints(of, start), solver(of), tolerances(of), engaged_springs_(of.springs.size()) {
  tolerances.follow(start);
}

Equation Dynamics::equation_for(std::size_t constraint, const State& state) const {
  const auto& own = constraints.all[constraint];
  Equation equation{.constraint = constraint,
                    .geometry = geometry_of(own.shape, state),
                    .is_one_sided = own.is_one_sided,
                    .friction = own.material.friction,
                    .static_friction = own.material.static_friction,
                    .mode = own.mode};
  equation.normal_offset = equation.geometry.normal.bias;
  equation.tangent_offset = equation.geometry.tangent.bias;
  return equation;
}

void Dynamics::evaluate(Moment& moment) {
  const auto& state = moment.state;
  auto& rates = moment.rates;
  rates.resize(state.numbers.size());
  std::ranges::copy(state.velocities(), rates.begin());
  const auto accelerations = std::span(rates).subspan(state.coordinates(), state.coordinates());
  auto powers = find_loads(system, state, engaged_springs_, accelerations);

  moment.equations.clear();
  for (const auto constraint : closed_) moment.equations.push_back(equation_for(constraint, state));
  solver.solve(moment.equations, accelerations);
  for (const auto& equation : moment.equations) {
    const auto* rail = std::get_if<OnTrack>(&constraints.all[equation.constraint].shape);
    if (rail == nullptr && equation.mode.slip == 0) continue;
    const double slip = equation.geometry.tangent.of(state.velocities());
    if (equation.mode.slip != 0) powers.heat -= equation.reaction.friction * slip;
    if (rail != nullptr)
      State::add(rates, rail->cart, {0, 0, slip / rail->curve->at(state.angle(rail->cart)).stretch});
  }
  rates[rates.size() - 2] = powers.heat;
  rates.back() = powers.work;
}

std::vector<Equation> Dynamics::find_touching(const State& state) {
  std::vector<Equation> touching;
  for (std::size_t i = 0; i < constraints.all.size(); ++i) {
    auto& constraint = constraints.all[i];
    mechanics::follow(constraint.shape, state);
    if (constraint.is_one_sided && !constraint.mode.is_closed &&
        geometry_of(constraint.shape, state).gap > tolerances.touching())
      continue;
    if (constraint.is_one_sided && constraint.material.sticks) constraints.weld(i, state);
    touching.push_back(equation_for(i, state));
  }
  return touching;
}

ModeSearch Dynamics::search_among(std::vector<Equation> touching, const State& state) const {
  for (auto& equation : touching) {
    equation = equation_for(equation.constraint, state);  // an impact changes the biases
    const double slip = equation.static_friction > 0 ? equation.geometry.tangent.of(state.velocities()) : 0;
    equation.may_hold = std::abs(slip) <= tolerances.resting();
    equation.mode.is_closed =
        !equation.is_one_sided || equation.geometry.normal.of(state.velocities()) <= tolerances.resting();
    equation.mode.slip = equation.may_hold ? 0 : slip > 0 ? 1 : -1;
  }
  std::vector<double> loads(state.coordinates());
  find_loads(system, state, engaged_springs_, loads);
  return {std::move(touching), std::move(loads), tolerances.acceleration()};
}

void Dynamics::settle(std::span<Equation> equations, State& state) {
  const auto velocities = state.velocities();
  for (auto& equation : equations) {
    equation.normal_offset = equation.geometry.normal.of(velocities);
    equation.tangent_offset = equation.geometry.tangent.of(velocities);
    equation.friction = 0;
  }
  std::vector<double> change(velocities.size());
  solver.solve(equations, change);
  std::ranges::transform(velocities, change, velocities.begin(), std::plus());
}

void Dynamics::begin_choosing_modes(std::vector<Equation> touching, const State& state) {
  for (std::size_t i = 0; i < system.springs.size(); ++i)
    engaged_springs_[i] = state_of(system.springs[i], state).engagement(system.springs[i]) > 0;
  std::erase_if(touching, [&](const Equation& each) {
    return each.is_one_sided && each.geometry.normal.of(state.velocities()) > tolerances.settling();
  });
  search_ = search_among(std::move(touching), state);
  has_settled_ = false;
}

Progress Dynamics::choose_modes(State& state) {
  if (!search_) return Progress::done;
  if (const auto progress = search_->try_next(solver); progress != Progress::done) return progress;
  auto touching = std::move(search_->equations);
  search_.reset();
  const auto is_settling = [&](const Equation& each) {
    return each.mode.is_closed && each.geometry.normal.of(state.velocities()) > tolerances.resting();
  };
  if (!std::exchange(has_settled_, true) && std::ranges::any_of(touching, is_settling)) {
    // Closing it may turn a slip round, so the modes are chosen again.
    settle(touching, state);
    search_ = search_among(std::move(touching), state);
    return Progress::more;
  }

  for (const auto constraint : std::exchange(closed_, {})) constraints.all[constraint].mode = {};
  for (const auto& equation : touching) {
    if (!equation.mode.is_closed) continue;
    constraints.all[equation.constraint].mode = equation.mode;
    closed_.push_back(equation.constraint);
  }
  return Progress::done;
}

// The least change that does it, by the measure of the masses: first of the places, and then of the
// velocities.
void Dynamics::project(Moment& moment) {
  auto& state = moment.state;
  const auto has_drifted = [&](const Equation& each) {
    const auto& [gap, normal, tangent, reach] = each.geometry;
    const double speed = std::abs(normal.of(state.velocities())) +
                         (each.holds_tangent() ? std::abs(tangent.of(state.velocities())) : 0);
    return std::abs(gap) > Tolerances::step_error * tolerances.length() ||
           speed > Tolerances::step_error * tolerances.speed();
  };
  if (std::ranges::none_of(moment.equations, has_drifted)) return;

  std::vector<double> change;
  for (const bool is_of_places : {true, false}) {
    for (auto& equation : moment.equations) {
      equation = equation_for(equation.constraint, state);
      equation.friction = 0;
      equation.normal_offset =
          is_of_places ? equation.geometry.gap : equation.geometry.normal.of(state.velocities());
      equation.tangent_offset = is_of_places ? 0 : equation.geometry.tangent.of(state.velocities());
    }
    change.assign(state.coordinates(), 0);
    solver.solve(moment.equations, change);
    const auto numbers = is_of_places ? state.places() : state.velocities();
    std::ranges::transform(numbers, change, numbers.begin(), std::plus());
    for (const auto constraint : closed_) {
      const auto* rail = std::get_if<OnTrack>(&constraints.all[constraint].shape);
      if (rail == nullptr) continue;
      const auto place = rail->curve->at(state.angle(rail->cart));
      State::add(state.places(), rail->cart,
                 {0, 0, glm::dot(place.tangent, state.place(rail->cart) - place.point) / place.stretch});
    }
  }
  evaluate(moment);
}

void Dynamics::follow(const State& state) {
  tolerances.follow(state);
  for (const auto& [first, last] : constraints.rope_ends) {
    for (auto span = first; span <= last; ++span) mechanics::follow(constraints.all[span].shape, state);
  }
}

}  // namespace physroom::mechanics
