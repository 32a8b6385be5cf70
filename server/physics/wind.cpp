#include "server/physics/wind.hpp"

#include <algorithm>
#include <cmath>

#include "server/physics/angles.hpp"

namespace physroom::physics {
namespace {

/// From -1 to 1: the SplitMix64 generator's output at any place in its sequence.
double random_at(std::uint64_t seed, std::uint64_t place) {
  std::uint64_t bits = seed + (place + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
  return std::ldexp(static_cast<double>((bits ^ bits >> 31) >> 11), -52) - 1;
}

}  // namespace

// A gust is a function of time alone, eased between random levels, so no tick rate changes it.
double Wind::speed_m_s() const {
  constexpr double gust_s = 1.1;
  const double place = time_s_ / gust_s;
  const auto level = static_cast<std::uint64_t>(place);
  const double share = place - std::floor(place);
  const double gust =
      std::lerp(random_at(seed_, level), random_at(seed_, level + 1), share * share * (3 - 2 * share));
  return mean_speed_m_s + std::min(gustiness_m_s, mean_speed_m_s) * gust;
}

double Wind::pressure_pa() const { return half_air_density * squared(speed_m_s()); }

}  // namespace physroom::physics
