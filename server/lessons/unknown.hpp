#pragma once

#include <random>
#include <span>
#include <string>

namespace physroom::lessons {

/// A setting whose value is drawn for each room, from evenly spaced ones.
struct Unknown {
  static constexpr std::size_t most_values = 1000000;

  std::size_t count() const;
  double at(std::size_t place) const;
  bool has(double value) const;

  /// `earlier` are the other rooms' values, in the order in which they were drawn. None comes again while any
  /// is left. Rooms are made in the order of their numbers, so one is chosen that is far from the latest two.
  double draw(std::span<const double> earlier, std::mt19937_64& random) const;

  std::string name;
  /// Its place among the scene's settings.
  std::size_t setting = 0;
  double from = 0;
  double to = 0;
  double step = 0;
};

}  // namespace physroom::lessons
