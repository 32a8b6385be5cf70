#pragma once

// Numbers with their units, as students and teachers type them.

#include "server/scenes/files/units.hpp"

namespace physroom::lessons {

/// Reads a number in any unit of the kind that `unit` is, and gives it in `unit`. One with no unit is in that
/// already. "650 g", "m = 0,65 kg", "9.8 m s⁻²", "9.8 N/kg" and "9.8 ± 0.2" are all understood.
Result<double> parse_quantity(std::string_view text, std::string_view unit);

/// A tolerance, or a noise.
struct Margin {
  /// In the unit, or as a share of the value.
  double size = 0;
  bool is_relative = false;
};

/// Reads "5%", or a quantity. It may not be negative.
Result<Margin> parse_margin(std::string_view text, std::string_view unit);

}  // namespace physroom::lessons
