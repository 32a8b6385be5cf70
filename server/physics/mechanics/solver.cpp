#include "server/physics/mechanics/solver.hpp"

#include <algorithm>

namespace physroom::mechanics {
namespace {

/// Makes the matrix solvable when two rows say the same, or nothing decides how a wheel with no mass turns.
constexpr double slack = 1e-13;
/// A loose wheel with no mass has this share of the lightest body's. With less, it would shake too fast to
/// follow.
constexpr double loose_wheel_share = 1e-8;

}  // namespace

Solver::Solver(const System& system) {
  for (const auto& body : system.bodies) {
    if (body.mass > 0) lightest_ = std::min(lightest_, body.mass);
    heaviest_ = std::max(heaviest_, body.mass);
  }
  if (heaviest_ == 0) lightest_ = heaviest_ = 1;
  for (const auto& body : system.bodies) {
    for (int axis = 0; axis < 3; ++axis) {
      const double mass = axis < 2 ? body.mass : body.inertia;
      const bool is_fixed = axis < 2 ? body.is_pinned : body.kind == Body::Kind::cart;
      const double token_mass =
          lightest_ / heaviest_ * (axis < 2 ? loose_wheel_share : slack * body.radius * body.radius);
      if (!is_fixed && mass == 0) massless_.push_back({inverse_masses_.size(), token_mass});
      inverse_masses_.push_back(is_fixed || mass == 0 ? 0 : heaviest_ / mass);
    }
  }
}

void Solver::gather(std::span<Equation> equations) {
  held_.clear();
  pairs_.clear();
  for (auto& equation : equations) {
    equation.reaction = {};
    if (!equation.mode.is_closed) continue;
    const auto& [gap, normal, tangent, reach] = equation.geometry;
    const double dragged = -equation.mode.slip * equation.mode.side * equation.friction;
    held_.push_back(
        {&normal,
         {normal.weights[0] + dragged * tangent.weights[0], normal.weights[1] + dragged * tangent.weights[1]},
         equation.normal_offset,
         &equation.reaction.normal});
    if (equation.holds_tangent())
      held_.push_back({&tangent, tangent.weights, equation.tangent_offset, &equation.reaction.friction});
  }
  for (const auto& each : held_) pairs_.push_back(each.row->bodies);
  for (const auto& each : massless_) pairs_.push_back({static_cast<int>(each.coordinate / 3), world});
}

// Eliminating Δ leaves J M⁻¹ Gᵀ λ = -offset - J M⁻¹ loads, where J has the held rows, and G has the same with
// the friction of each that slips. A coordinate with no mass cannot be eliminated, so it stays as an unknown
// beside λ. Masses are in units of the heaviest, so that both kinds of unknown are of a size.
void Solver::fill(std::span<const double> free_change) {
  const auto& [pairs, places, ends, reach, cost] = ordering_;
  const std::size_t rows = held_.size();
  matrix_.reset(places.size(), reach);
  values_.resize(places.size());
  for (auto first = ends.begin(), last = first; first != ends.end(); first = last) {
    while (last != ends.end() && last->body == first->body) ++last;
    const Vec3 inverse_mass = State::triple(inverse_masses_, first->body);
    for (const auto& [body, i, end] : std::span(first, last)) {
      if (i >= rows) break;
      const Vec3 weights = held_[i].row->weights[end];
      const Vec3 mobility = weights * inverse_mass;
      for (const auto& other : std::span(first, last)) {
        if (other.unknown < rows) {
          matrix_(places[i], places[other.unknown]) +=
              glm::dot(mobility, held_[other.unknown].loads[other.end]);
          continue;
        }
        const auto axis = static_cast<int>(massless_[other.unknown - rows].coordinate % 3);
        matrix_(places[i], places[other.unknown]) += weights[axis];
        matrix_(places[other.unknown], places[i]) += held_[i].loads[end][axis];
      }
    }
  }
  for (std::size_t i = 0; i < rows; ++i) {
    auto& diagonal = matrix_(places[i], places[i]);
    diagonal += slack * std::max(std::abs(diagonal), 1.0);
    values_[places[i]] = -held_[i].offset - held_[i].row->of(free_change);
  }
  for (std::size_t k = 0; k < massless_.size(); ++k) {
    const std::size_t place = places[rows + k];
    matrix_(place, place) = -massless_[k].mass;
    values_[place] = -loads_[k] / heaviest_;
  }
}

void Solver::solve(std::span<Equation> equations, std::span<double> change) {
  loads_.clear();
  for (const auto& each : massless_) loads_.push_back(change[each.coordinate]);
  const double per_heaviest = 1 / heaviest_;
  for (std::size_t i = 0; i < change.size(); ++i) change[i] *= inverse_masses_[i] * per_heaviest;
  gather(equations);
  work_ += static_cast<double>(400 * pairs_.size() + 40 * change.size());
  if (pairs_.empty()) return;
  ordering_.update(pairs_, change.size() / 3);
  is_overloaded_ |= ordering_.cost > most_cost;
  if (is_overloaded_) return;
  work_ += ordering_.cost;
  fill(change);
  matrix_.solve(values_);

  auto place = ordering_.places.begin();
  for (const auto& [row, loads, offset, reaction] : held_) {
    const double value = values_[*place++];
    *reaction = value * heaviest_;
    for (std::size_t end = 0; end < 2; ++end)
      State::add(change, row->bodies[end],
                 value * loads[end] * State::triple(inverse_masses_, row->bodies[end]));
  }
  for (const auto& each : massless_) change[each.coordinate] = values_[*place++];
  for (auto& equation : equations) {
    if (!equation.holds_tangent())
      equation.reaction.friction =
          -equation.mode.slip * equation.mode.side * equation.friction * equation.reaction.normal;
  }
}

double Solver::negligible_reaction(std::span<const Equation> equations, double usual_change) const {
  double largest = lightest_ * usual_change;
  for (const auto& equation : equations) largest = std::max(largest, std::abs(equation.reaction.normal));
  return negligible_share * largest;
}

}  // namespace physroom::mechanics
