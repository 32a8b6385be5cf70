#include "server/lessons/unknown.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "common/number.hpp"

namespace physroom::lessons {
namespace {

/// In steps. It takes up the rounding of a step such as 0.01.
constexpr double step_slack = 1e-6;

}  // namespace

std::size_t Unknown::count() const {
  return static_cast<std::size_t>(std::min((to - from) / step + step_slack, double{most_values})) + 1;
}

double Unknown::at(std::size_t place) const {
  return std::min(without_rounding_noise(from + static_cast<double>(place) * step), to);
}

bool Unknown::has(double value) const {
  const double place = (value - from) / step;
  return value >= at(0) && value <= to && std::abs(place - std::round(place)) < step_slack;
}

double Unknown::draw(std::span<const double> earlier, std::mt19937_64& random) const {
  constexpr int candidates = 4;
  std::set<double> taken;
  for (const double value : earlier) {
    if (has(value)) taken.insert(value);
    if (taken.size() >= count()) taken.clear();
  }
  const auto latest = earlier.last(std::min<std::size_t>(earlier.size(), 2));
  double best = from;
  double best_gap = -1;
  for (int candidate = 0; candidate < candidates; ++candidate) {
    auto place = static_cast<std::size_t>(random() % count());
    for (std::size_t tried = 0; tried < taken.size() && taken.contains(at(place)); ++tried)
      place = (place + 1) % count();
    // Any gap of a fifth of the range is as good as another, or the ends would be drawn too often.
    double gap = (to - from) / 5;
    for (const double value : latest) gap = std::min(gap, std::abs(at(place) - value));
    if (gap > best_gap) std::tie(best, best_gap) = std::pair(at(place), gap);
  }
  return best;
}

}  // namespace physroom::lessons
