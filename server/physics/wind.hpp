#pragma once

#include <cstdint>

namespace physroom::physics {

/// Half the density of air, in kg/m³: pressure is this times the square of the speed.
constexpr double half_air_density = 0.64615;

/// The speed of a gusty wind.
class Wind {
 public:
  explicit Wind(std::uint64_t seed = 0) : seed_(seed) {}

  void advance(double dt_s) { time_s_ += dt_s; }

  /// Gusts are smooth, have zero mean, and are cut down to the mean speed so that it never blows backwards.
  double speed_m_s() const;
  double pressure_pa() const;

  double mean_speed_m_s = 0;
  /// The most by which a gust adds to the speed or takes from it.
  double gustiness_m_s = 0;

 private:
  std::uint64_t seed_;
  double time_s_ = 0;
};

}  // namespace physroom::physics
