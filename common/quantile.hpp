#pragma once

#include <algorithm>
#include <vector>

namespace physroom {

/// The value that this share of the others lie below. There must be one, and their order is lost.
template <class T>
T quantile(std::vector<T>& values, double share) {
  const auto place =
      values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::ranges::nth_element(values, place);
  return *place;
}

}  // namespace physroom
