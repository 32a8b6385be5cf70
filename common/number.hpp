#pragma once

#include <charconv>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace physroom {

/// Reads a finite number as people type it, in any locale: "1.5", " +1,5 ", "−2e3", "٤٥", "1.5×10²".
/// "1,500" is refused, since it means 1.5 to some and 1500 to others.
/// It may be followed by `unit`, where "m/s^2" and "m/s2" stand for m/s², and "deg" for the degree sign.
Result<double> parse_number(std::string_view text, std::string_view unit = {});

Result<double> parse_number_in(std::string_view text, double min, double max);
Result<int> parse_whole_number_in(std::string_view text, int min, int max);

std::string add_unit(std::string number, std::string_view unit);

/// A number followed by its unit, if it has one, in the fewest digits that read back the same.
std::string with_unit(double value, std::string_view unit);

/// A measurement for people: at least four significant figures, trailing zeros kept.
std::string format_reading(double value);

/// To twelve digits, which makes 0.1 + 0.2 the same as 0.3.
double without_rounding_noise(double value);

/// As std::from_chars does.
std::from_chars_result read_double(const char* first, const char* last, double& value);

}  // namespace physroom
