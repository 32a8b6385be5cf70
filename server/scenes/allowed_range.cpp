#include "server/scenes/allowed_range.hpp"

#include <cmath>
#include <cstdint>

namespace physroom::scenes {

// An exponential search and then a bisection, in each direction, on a grid of round numbers.
protocol::Setting narrow(protocol::Setting setting, double allowed,
                         const std::function<bool(double)>& is_allowed) {
  // Thousandths suit a range of about 1 to 10,000. Any other has a grid in proportion.
  const double decades = std::floor(std::log10(std::max({-setting.min, setting.max, 1e-100})));
  const double per_unit = setting.kind == protocol::SettingKind::whole
                              ? 1
                              : std::pow(10, 3 - decades + std::clamp(decades, -2.0, 4.0));
  const auto limit_toward = [&](double end) {
    const double way = end < allowed ? -1 : 1;
    const auto at = [&](std::int64_t marks) {
      return way * (std::floor(way * allowed * per_unit) + static_cast<double>(marks)) / per_unit + 0.0;
    };
    const auto reaches = [&](std::int64_t marks) {
      return way * at(marks) <= way * end && is_allowed(at(marks));
    };
    std::int64_t marks = 0;
    std::int64_t stride = 1;
    for (; reaches(marks + stride); stride += (stride + 1) / 2) marks += stride;
    while (stride > 1) {
      stride = (stride + 1) / 2;
      if (reaches(marks + stride)) marks += stride;
    }
    return marks == 0 ? allowed : at(marks);
  };
  setting.min = limit_toward(setting.min);
  setting.max = limit_toward(setting.max);
  return setting;
}

}  // namespace physroom::scenes
