#include "common/number.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "common/text.hpp"

namespace physroom {
namespace {

bool could_be_thousands(std::string_view digits, std::size_t comma) {
  const auto whole = digits.substr(0, comma);
  const auto rest = digits.substr(comma + 1);
  return !whole.empty() && whole.size() <= 3 && whole[0] != '0' && rest.size() == 3 &&
         std::ranges::all_of(whole, is_digit) && std::ranges::all_of(rest, is_digit);
}

std::string_view without_unit(std::string_view folded, std::string_view unit) {
  const auto with_carets = fold_number(unit);
  auto flat = with_carets;
  std::erase(flat, '^');
  auto in_words = with_carets;
  if (in_words.starts_with("°")) in_words.replace(0, std::string_view("°").size(), "deg");
  for (const auto& spelling : {with_carets, flat, in_words}) {
    if (folded.ends_with(spelling)) return trim(folded.substr(0, folded.size() - spelling.size()));
  }
  return folded;
}

struct Scientific {
  std::string_view digits;
  /// As from_chars reads it, such as "e-3", or empty.
  std::string exponent;
};

/// Splits "1.5 x 10^-3" or "10^3". Anything else is all digits.
Scientific split_power_of_ten(std::string_view text) {
  constexpr std::string_view base = "10^";
  const auto place = text.find(base);
  if (place == std::string_view::npos) return {text};
  auto power = trim(text.substr(place + base.size()));
  if (power.starts_with('(') && power.ends_with(')')) power = power.substr(1, power.size() - 2);
  const auto exponent = fmt::format("e{}", power);
  if (place == 0) return {"1", exponent};
  const auto before = trim(text.substr(0, place));
  for (const std::string_view times : {"×", "x", "*", "·", "⋅"}) {
    if (before.ends_with(times)) return {trim(before.substr(0, before.size() - times.size())), exponent};
  }
  return {text};
}

}  // namespace

Result<double> parse_number(std::string_view text, std::string_view unit) {
  constexpr std::size_t longest_bytes = 1000;  // folding a whole message's worth would delay a tick
  if (text.size() > longest_bytes)
    return fail("{} is not a number, as it is over {} bytes long", quote(text), longest_bytes);
  const auto folded = fold_number(text);
  auto number = without_unit(folded, unit);
  const std::string_view sign = number.starts_with('-') ? "-" : "";
  if (number.starts_with('-') || number.starts_with('+')) number.remove_prefix(1);
  const auto scientific = split_power_of_ten(number);
  std::string digits(scientific.digits);
  if (const auto comma = digits.find(','); comma != std::string::npos) {
    if (scientific.exponent.empty() && could_be_thousands(digits, comma)) {
      return fail(say("ambiguous-number",
                      "{typed} can be read two ways: write {whole}.{rest} or {whole}{rest}",
                      {{"typed", Insert::quoted(trim(text))},
                       {"whole", std::string(sign) + digits.substr(0, comma)},
                       {"rest", digits.substr(comma + 1)}}));
    }
    digits[comma] = '.';
  }
  digits += scientific.exponent;
  double value = 0;
  const char* const end = digits.data() + digits.size();
  const auto [stop, error] = read_double(digits.data(), end, value);
  if (error == std::errc::invalid_argument || stop != end || digits.starts_with('-')) {
    const auto typed = Insert::quoted(trim(text));
    return fail(unit.empty() ? say("not-a-number", "{typed} is not a number", {{"typed", typed}})
                             : say("not-a-number-in", "{typed} is not a number in {unit}",
                                   {{"typed", typed}, {"unit", std::string(unit)}}));
  }
  if (error != std::errc() || !std::isfinite(value)) {
    return fail(say("not-finite", "{typed} is not a finite number", {{"typed", Insert::quoted(trim(text))}}));
  }
  return sign.empty() || value == 0 ? value : -value;
}

// Emscripten's library has no std::from_chars for a double. Debian 12's fast_float gives infinity or 0 for a
// number that is out of range, where the standard gives an error.
std::from_chars_result read_double(const char* first, const char* last, double& value) {
  const auto [stop, error] = fast_float::from_chars(first, last, value);
  const std::string_view read(first, stop);
  const bool has_digits =
      read.substr(0, read.find_first_of("eE")).find_first_of("123456789") != std::string_view::npos;
  const bool is_lost = error == std::errc() && has_digits && (value == 0 || std::isinf(value));
  return {stop, is_lost ? std::errc::result_out_of_range : error};
}

Result<double> parse_number_in(std::string_view text, double min, double max) {
  auto value = parse_number(text);
  if (value && (*value < min || *value > max)) {
    return fail(say("out-of-range", "{value} is out of range: use {least} to {most}",
                    {{"value", *value}, {"least", min}, {"most", max}}));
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

double without_rounding_noise(double value) {
  const auto text = fmt::format("{:.12g}", value);
  read_double(text.data(), text.data() + text.size(), value);
  return value;
}

std::string format_reading(double value) {
  constexpr double rounding_noise = 1e-12;
  if (std::abs(value) < rounding_noise) return "0.000";
  if (!std::isfinite(value)) return "–";
  const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value))));
  if (magnitude >= -4 && magnitude <= 6) return fmt::format("{:.{}f}", value, std::max(3 - magnitude, 0));
  constexpr std::array raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  const auto scientific = fmt::format("{:.3e}", value);
  const auto split = scientific.find('e');
  auto text = scientific.substr(0, split) + " × 10";
  for (const char each : std::to_string(std::stoi(scientific.substr(split + 1))))
    text += each == '-' ? "⁻" : raised[each - '0'];
  return text;
}

}  // namespace physroom
