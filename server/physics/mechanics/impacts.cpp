#include "server/physics/mechanics/impacts.hpp"

namespace physroom::mechanics {

Impacts::Impacts(Dynamics& dynamics, const State& state) : touching_(dynamics.find_touching(state)) {
  restitutions_.reserve(touching_.size());
  for (const auto& each : touching_)
    restitutions_.push_back(dynamics.constraints.all[each.constraint].material.restitution *
                            int{each.is_one_sided});
}

std::optional<ModeSearch> Impacts::next_impact(const Tolerances& tolerances, const State& state) {
  const auto velocities = state.velocities();
  double fastest = tolerances.resting();
  std::optional<std::size_t> struck;
  for (std::size_t i = 0; i < touching_.size(); ++i) {
    const double opening = touching_[i].geometry.normal.of(velocities);
    const double closing = touching_[i].is_one_sided ? -opening : std::abs(opening);
    if (closing > fastest) std::tie(fastest, struck) = std::pair(closing, i);
  }
  if (!struck) return std::nullopt;
  if (restitutions_[*struck] * fastest < Tolerances::slowest_rebound) restitutions_[*struck] = 0;

  // The friction impulse is at most `friction` times the normal one, and at most what ends the slip.
  std::vector<Equation> equations;
  for (std::size_t i = 0; i < touching_.size(); ++i) {
    if (restitutions_[i] > 0 && i != *struck) continue;
    auto& equation = equations.emplace_back(touching_[i]);
    equation.normal_offset = (1 + restitutions_[i]) * equation.geometry.normal.of(velocities);
    equation.tangent_offset = equation.geometry.tangent.of(velocities);
    equation.static_friction = equation.friction;
    equation.may_hold = true;
    equation.mode = {.is_closed = !equation.is_one_sided || equation.normal_offset <= tolerances.resting()};
  }
  // The solver leaves less closing speed than would count as another impact.
  return ModeSearch(std::move(equations), std::vector<double>(velocities.size()), tolerances.speed() / 2);
}

Progress Impacts::resolve(Dynamics& dynamics, State& state) {
  if (!search_) search_ = next_impact(dynamics.tolerances, state);
  if (!search_) return Progress::done;
  if (const auto progress = search_->try_next(dynamics.solver); progress != Progress::done) return progress;
  const auto equations = std::move(search_->equations);
  const auto change = std::move(search_->change);
  const auto velocities = state.velocities();
  search_.reset();

  // An impulse does work at the mean of the speeds before and after it.
  for (const auto& equation : equations) {
    const auto mean_speed = [&](const Row& row) { return row.of(velocities) + row.of(change) / 2; };
    state.heat() -= equation.reaction.normal * mean_speed(equation.geometry.normal) +
                    equation.reaction.friction * mean_speed(equation.geometry.tangent);
  }
  std::ranges::transform(velocities, change, velocities.begin(), std::plus());
  return Progress::more;
}

}  // namespace physroom::mechanics
