#include "client/instruments/scale.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace physroom::instruments {

// Rounding in the seventh digit of a constant energy must not fill the graph as if it were a signal.
Scale Scale::over(double low, double high, double most_marks) {
  constexpr double finest_share = 1e-4;
  constexpr double largest = 1e300;
  low = std::clamp(low, -largest, largest);
  high = std::clamp(high, low, largest);
  if (const double size = std::max(std::abs(low), std::abs(high));
      high - low <= std::max(finest_share * size, 1e-12)) {
    const double margin = size < 1e-9 ? 1 : size / 10;
    low -= margin;
    high += margin;
  }
  const double least_step = (high - low) / std::clamp(most_marks, 1.0, 1000.0);
  const double power = std::pow(10, std::floor(std::log10(least_step)));
  const double times = least_step / power;
  return {low, high, power * (times <= 1 ? 1 : times <= 2 ? 2 : times <= 5 ? 5 : 10)};
}

Scale Scale::rounded_out() const {
  constexpr double slack = 1e-6;  // of a step
  return {std::floor(low / step + slack) * step, std::ceil(high / step - slack) * step, step};
}

std::vector<double> Scale::marks() const {
  constexpr double slack = 1e-6;
  std::vector<double> marks;
  for (auto i = std::llround(std::ceil(low / step - slack)); static_cast<double>(i) <= high / step + slack;
       ++i)
    marks.push_back(static_cast<double>(i) * step);
  return marks;
}

std::string Scale::label(double mark) const {
  const int decimals = static_cast<int>(std::ceil(-std::log10(step) - 1e-9));
  if (decimals > 5 || std::abs(mark) >= 1e7) return fmt::format("{:.6g}", mark);
  return fmt::format("{:.{}f}", mark, std::max(decimals, 0));
}

}  // namespace physroom::instruments
