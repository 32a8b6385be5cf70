#pragma once

#include <rapidcheck.h>

#include <sstream>

#include "tests/support/catch.hpp"

namespace physroom::test {

/// Checks a RapidCheck property from a fixed seed, so that every run tries the same cases.
template <class Property>
void for_all(Property property, int cases = 100) {
  const rc::detail::TestParams parameters = [&] {
    rc::detail::TestParams chosen;
    chosen.seed = 1;
    chosen.maxSuccess = cases;
    return chosen;
  }();
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata(), parameters);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  INFO(report.str());
  CHECK(result.template is<rc::detail::SuccessResult>());
}

/// Inside a property: a number from this range, its ends included.
inline double any_between(double low, double high) {
  constexpr int steps = 1'000'000;
  const int step = *rc::gen::resize(
      100, rc::gen::weightedOneOf<int>({{1, rc::gen::element(0, steps)}, {4, rc::gen::inRange(0, steps)}}));
  return std::lerp(low, high, static_cast<double>(step) / steps);
}

inline int any_below(std::size_t count) {
  return *rc::gen::resize(100, rc::gen::inRange(0, static_cast<int>(count)));
}

}  // namespace physroom::test
