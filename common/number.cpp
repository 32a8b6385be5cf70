#include "common/number.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "common/text.hpp"

namespace physroom {
namespace {

bool could_be_thousands(std::string_view digits, std::size_t comma) {
  const auto whole = digits.substr(0, comma);
  const auto rest = digits.substr(comma + 1);
  const auto is_digit = [](char each) { return each >= '0' && each <= '9'; };
  return !whole.empty() && whole.size() <= 3 && whole[0] != '0' && rest.size() == 3 &&
         std::ranges::all_of(whole, is_digit) && std::ranges::all_of(rest, is_digit);
}

}  // namespace

Result<double> parse_number(std::string_view text) {
  std::string digits = fold(text);
  std::string_view sign;
  for (const std::string_view mark : {"+", "-", "−", "–"}) {
    if (!digits.starts_with(mark)) continue;
    sign = mark == "+" ? "" : "-";
    digits.erase(0, mark.size());
    break;
  }
  if (const auto comma = digits.find(','); comma != std::string::npos) {
    if (could_be_thousands(digits, comma)) {
      return fail("{0} can be read two ways: write {1}{2}.{3} or {1}{2}{3}", quote(trim(text)), sign,
                  digits.substr(0, comma), digits.substr(comma + 1));
    }
    digits[comma] = '.';
  }
  double value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = std::from_chars(digits.data(), end, value);
  if (error == std::errc::invalid_argument || stop != end || digits.starts_with('-')) {
    return fail("{} is not a number", quote(trim(text)));
  }
  if (error != std::errc() || !std::isfinite(value)) {
    return fail("{} is not a finite number", quote(trim(text)));
  }
  return sign.empty() || value == 0 ? value : -value;
}

Result<double> parse_number_in(std::string_view text, double min, double max) {
  auto value = parse_number(text);
  if (value && (*value < min || *value > max)) {
    return fail("{} is out of range: use {} to {}", *value, min, max);
  }
  return value;
}

Result<int> parse_whole_number_in(std::string_view text, int min, int max) {
  return parse_number_in(text, min, max).and_then([](double value) -> Result<int> {
    if (value != std::floor(value)) return fail("{} is not a whole number", value);
    return static_cast<int>(value);
  });
}

std::string add_unit(std::string number, std::string_view unit) {
  return number.append(unit.empty() || unit.starts_with("°") ? "" : " ").append(unit);
}

std::string with_unit(double value, std::string_view unit) {
  return add_unit(fmt::format("{}", value), unit);
}

std::string format_reading(double value) {
  if (value == 0) return "0.000";
  if (!std::isfinite(value)) return "–";
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value))));
  if (magnitude < -4 || magnitude > 6) return fmt::format("{:.3e}", value);
  return fmt::format("{:.{}f}", value, std::max(3 - magnitude, 0));
}

}  // namespace physroom
