#include "client/session/slider_scale.hpp"

#include <algorithm>
#include <cmath>

namespace physroom::session {
namespace {

using protocol::Setting;

bool is_logarithmic(const Setting& setting) { return setting.logarithmic && setting.min > 0; }
bool is_cubic(const Setting& setting) { return setting.logarithmic && setting.min == 0; }

/// The slider reaches down to a mark below the range, such as "none".
double left_end(const Setting& setting) {
  double lowest = setting.min;
  for (const auto& mark : setting.marks) lowest = std::min(lowest, mark.value);
  return lowest;
}

// Dividing by a whole power of ten gives the double that prints shortest: 0.3, not 0.30000000000000004.
double round_to_digit(double value, double digit) {
  const double power = std::pow(10, std::abs(digit));
  return digit < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

}  // namespace

double share_of(const Setting& setting, double value) {
  if (value >= setting.max) return 1;
  if (value < setting.min) return 0;
  if (is_cubic(setting)) return std::cbrt(value / setting.max);
  if (is_logarithmic(setting)) return std::log(value / setting.min) / std::log(setting.max / setting.min);
  return (value - left_end(setting)) / (setting.max - left_end(setting));
}

double value_at(const Setting& setting, double share) {
  const double left = left_end(setting);
  if (share <= 0 || left == setting.max) return left;
  // About a hundred steps of the range, or on a curved scale two figures of the value.
  double value = std::lerp(left, setting.max, share);
  double digit = std::round(std::log10((setting.max - left) / 150));
  if (is_logarithmic(setting) || is_cubic(setting)) {
    value = is_cubic(setting) ? setting.max * std::pow(share, 3)
                              : setting.min * std::pow(setting.max / setting.min, share);
    digit = std::max(std::floor(std::log10(value)) - 1, -3.0);
  }
  if (setting.kind == protocol::SettingKind::whole) digit = std::max(digit, 0.0);
  return std::clamp(round_to_digit(value, digit) + 0.0, setting.min, setting.max);
}

}  // namespace physroom::session
