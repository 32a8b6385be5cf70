#pragma once

#include <array>
#include <span>
#include <string_view>

#include "common/result.hpp"

namespace physroom::scene_files {

/// The powers of the metre, the kilogram, the second and the radian.
using Dimension = std::array<int, 4>;

struct Unit {
  std::string_view symbol;
  /// How much of the SI unit of its dimension it is.
  double factor = 1;
  Dimension dimension{};
};

/// Those that a file may use.
std::span<const Unit> known_units();

/// Reads a unit as a file has it. It may be made of several, such as "km/h", "kg·m²" or "N s/m". All that
/// follows a slash divides. An empty one is 1. The result has no symbol.
Result<Unit> parse_unit(std::string_view unit);

inline Result<double> si_factor(std::string_view unit) {
  return parse_unit(unit).map([](const Unit& parsed) { return parsed.factor; });
}

/// Whether this is one unit's symbol, with no power.
bool is_unit(std::string_view symbol);

/// Multiplies `product` by a power of the unit.
void multiply(Unit& product, const Unit& unit, int power);

}  // namespace physroom::scene_files
