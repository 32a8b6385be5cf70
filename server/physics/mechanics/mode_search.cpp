#include "server/physics/mechanics/mode_search.hpp"

#include <algorithm>

namespace physroom::mechanics {
namespace {

/// Changes the equation's mode if its solution breaks a law, and says whether it did.
bool correct_mode(Equation& equation, std::span<const double> change, double least_reaction,
                  double least_change) {
  auto& [is_closed, slip, side] = equation.mode;
  const auto [normal, friction] = equation.reaction;
  const double slide = equation.geometry.tangent.of(change) + equation.tangent_offset;
  if (!is_closed) {
    is_closed = equation.geometry.normal.of(change) + equation.normal_offset < -least_change;
    if (is_closed && equation.may_hold && equation.static_friction > 0 && std::abs(slide) > least_change)
      slip = slide > 0 ? 1 : -1;
    return is_closed;
  }
  // One that holds may pull only because it holds, as in a corner, so it is first let slip.
  const bool is_strained = equation.holds_tangent() && std::abs(friction) > least_reaction;
  if (equation.is_one_sided && normal < -least_reaction) {
    if (is_strained) slip = friction > 0 ? -1 : 1;
    is_closed = is_strained;
    return true;
  }
  if (equation.static_friction == 0) return false;
  if (side * normal < -least_reaction) {
    side = -side;
    return true;
  }
  if (slip == 0) {
    if (std::abs(friction) > equation.static_friction * std::abs(normal) + least_reaction)
      slip = friction > 0 ? -1 : 1;
    return slip != 0;
  }
  if (equation.may_hold && slip * slide < -least_change) slip = 0;
  return slip == 0;
}

/// Gives the equation any mode that it could have.
void randomize_mode(Equation& equation, std::minstd_rand& random) {
  if (equation.is_one_sided) equation.mode.is_closed = random() % 2 == 0;
  if (equation.may_hold && equation.static_friction > 0)
    equation.mode.slip = static_cast<int>(random() % 3) - 1;
}

}  // namespace

// Murty's method changes the first equation that is wrong, and with no friction that always ends. A large
// problem would take a round for each of its contacts, so its first rounds change all that are wrong.
// Friction can make the method go round in a circle, so later rounds begin their search at a random equation.
// A wedged contact may be able neither to hold nor to slip until it or another opens, so the last rounds also
// try random modes.
Progress ModeSearch::try_next(Solver& solver) {
  const std::size_t size = equations.size();
  const std::size_t all_at_once_until = size > 16 ? 12 : 0;
  const std::size_t random_order_from = all_at_once_until + 10 + 3 * size;
  const std::size_t random_modes_from = 50 + 12 * size;
  const std::size_t round = round_++;
  change = loads_;
  solver.solve(equations, change);
  const double least_reaction = solver.negligible_reaction(equations, usual_change_);
  const auto correct = [&](Equation& each) {
    return correct_mode(each, change, least_reaction, negligible_share * usual_change_);
  };
  if (round < all_at_once_until)
    return std::ranges::count_if(equations, correct) == 0 ? Progress::done : Progress::more;

  const std::size_t first = round < random_order_from ? 0 : random_();
  std::size_t checked = 0;
  while (checked < size && !correct(equations[(first + checked) % size])) ++checked;
  if (checked == size) return Progress::done;
  if (round >= random_modes_from && round % 4 == 0) {
    randomize_mode(equations[(first + checked) % size], random_);
    randomize_mode(equations[random_() % size], random_);
  }
  return round_ < random_modes_from + 500 ? Progress::more : Progress::jammed;
}

}  // namespace physroom::mechanics
