#include "server/lessons/quantity.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "common/number.hpp"
#include "common/text.hpp"

namespace physroom::lessons {
namespace {

using scene_files::Unit;

/// What people write besides the symbols that files have. A word may also have an s after it.
constexpr auto other_spellings = std::to_array<std::tuple<std::string_view, std::string_view, double>>(
    {{"metre", "m", 1},       {"meter", "m", 1},       {"metro", "m", 1},       {"centimetre", "cm", 1},
     {"centimeter", "cm", 1}, {"millimetre", "mm", 1}, {"millimeter", "mm", 1}, {"kilometre", "km", 1},
     {"kilometer", "km", 1},  {"dm", "m", 0.1},        {"μm", "m", 1e-6},       {"gram", "g", 1},
     {"gramm", "g", 1},       {"gramo", "g", 1},       {"kilogram", "kg", 1},   {"kilo", "kg", 1},
     {"kgs", "kg", 1},        {"mg", "g", 1e-3},       {"tonne", "kg", 1e3},    {"sec", "s", 1},
     {"second", "s", 1},      {"μs", "s", 1e-6},       {"minute", "min", 1},    {"mins", "min", 1},
     {"hour", "h", 1},        {"hr", "h", 1},          {"day", "day", 1},       {"d", "day", 1},
     {"year", "day", 365.25}, {"yr", "day", 365.25},   {"degree", "°", 1},      {"radian", "rad", 1},
     {"newton", "N", 1},      {"joule", "J", 1},       {"watt", "W", 1},        {"hertz", "Hz", 1},
     {"khz", "Hz", 1e3},      {"percent", "%", 1}});

/// Every unit that these letters can stand for. One whose case is right comes first.
std::vector<Unit> units_spelt(std::string_view letters) {
  std::vector<Unit> found;
  const auto folded = fold(letters);
  for (const auto& unit : scene_files::known_units()) {
    if (unit.symbol == letters)
      found.insert(found.begin(), unit);
    else if (fold(unit.symbol) == folded)
      found.push_back(unit);
  }
  for (const auto& [spelling, symbol, factor] : other_spellings) {
    if (folded != spelling && (spelling.size() < 3 || folded != std::string(spelling) + 's')) continue;
    found.push_back(scene_files::parse_unit(symbol).value());
    found.back().factor *= factor;
  }
  return found;
}

/// Finds every reading of a typed unit, since "ms⁻¹" may be metres a second, and "Nm" has no sign in it.
class UnitReadings {
 public:
  explicit UnitReadings(std::string_view text) { read(trim(text), {}, 1, false); }

  std::vector<Unit> all;

 private:
  static bool take(std::string_view& text, std::initializer_list<std::string_view> signs) {
    const auto* const found =
        std::ranges::find_if(signs, [&](std::string_view sign) { return text.starts_with(sign); });
    if (found != signs.end()) text.remove_prefix(found->size());
    return found != signs.end();
  }

  static int take_power(std::string_view& text) {
    auto rest = text;
    take(rest, {"^", "**"});
    const bool has_bracket = take(rest, {"(", "{"});
    const int sign = take(rest, {"-", "−", "–", "⁻"}) ? -1 : 1;
    const int size = take(rest, {"1", "¹"})   ? 1
                     : take(rest, {"2", "²"}) ? 2
                     : take(rest, {"3", "³"}) ? 3
                     : take(rest, {"4", "⁴"}) ? 4
                                              : 0;
    if (size == 0 || (has_bracket && !take(rest, {")", "}"}))) return 1;
    text = rest;
    return sign * size;
  }

  void read(std::string_view text, const Unit& so_far, int sign, bool has_symbol) {
    constexpr std::size_t longest_symbol = 12;
    constexpr int most_steps = 400;
    if (++steps_ > most_steps) return;
    while (true) {
      text = trim(text);
      if (take(text, {"1/", "/", "∕", "per "}))
        std::tie(sign, has_symbol) = std::pair(-1, false);
      else if (!take(text, {"·", "⋅", "*", "×", ".", "(", ")"}))
        break;
    }
    if (text.empty() && has_symbol) all.push_back(so_far);
    for (auto length = std::min(text.size(), longest_symbol); length > 0; --length) {
      if (!is_text(text.substr(0, length)) || trim(text.substr(0, length)).size() != length) continue;
      for (const auto& unit : units_spelt(text.substr(0, length) == "º" ? "°" : text.substr(0, length))) {
        auto rest = text.substr(length);
        auto product = so_far;
        multiply(product, unit, sign * take_power(rest));
        read(rest, product, sign, true);
      }
    }
  }

  int steps_ = 0;
};

/// Without a name and its sign before it, an uncertainty after its number, or a full stop at its end.
std::string bare_quantity(std::string_view text) {
  for (const std::string_view sign : {"=", "≈", "~"}) {
    if (const auto place = text.find(sign); place != std::string_view::npos)
      text.remove_prefix(place + sign.size());
  }
  text = trim(text);
  if (text.ends_with('.')) text.remove_suffix(1);
  std::string bare(text);
  for (const std::string_view sign : {"±", "+/-", "+-"}) {
    const auto place = bare.find(sign);
    if (place == std::string::npos || trim(bare.substr(0, place)).empty()) continue;
    const bool is_bracketed = bare.starts_with('(');
    const auto end =
        bare.find_first_not_of(is_bracketed ? "0123456789., )" : "0123456789., ", place + sign.size());
    const bool has_own_unit = !is_digit(trim(bare.substr(0, place)).back());
    const bool is_share = end != std::string::npos && bare[end] == '%';
    bare.replace(place, has_own_unit ? std::string::npos : end - place + (is_share ? 1 : 0), " ");
    if (is_bracketed) bare.erase(0, 1);
  }
  return bare;
}

/// Where the longest beginning that is a number ends, so that a unit may follow.
std::size_t end_of_number(std::string_view text) {
  const auto tokens = tokens_of(text);
  for (auto count = tokens.size(); count > 0; --count) {
    const auto last = tokens[count - 1].text;
    const auto end = static_cast<std::size_t>(last.data() + last.size() - text.data());
    const auto number = parse_number(text.substr(0, end));
    if (number || number.error().wording.id != "not-a-number") return end;
  }
  return text.size();
}

}  // namespace

Result<double> parse_quantity(std::string_view text, std::string_view unit) {
  constexpr std::size_t longest_bytes = 100;
  const auto typed = Insert::quoted(trim(text));
  const auto bare = text.size() <= longest_bytes ? bare_quantity(text) : "";
  const auto end = end_of_number(bare);
  auto number = parse_number(bare.substr(0, end));
  const auto typed_unit = trim(std::string_view(bare).substr(end));
  const auto tokens = tokens_of(typed_unit);
  const bool goes_on_as_number =
      !tokens.empty() && !typed_unit.starts_with("1/") &&
      (tokens[0].kind == Token::digits ||
       (tokens.size() > 1 && tokens[0].kind != Token::letters && tokens[1].kind == Token::digits));
  if (goes_on_as_number || (!number && number.error().wording.id == "not-a-number"))
    return fail(say("not-a-number", "{typed} is not a number", {{"typed", typed}}));
  if (!number || typed_unit.empty() || typed_unit == unit) return number;

  const auto wanted = scene_files::parse_unit(unit);
  const auto readings = UnitReadings(typed_unit).all;
  const auto match = std::ranges::find_if(
      readings, [&](const Unit& each) { return wanted && each.dimension == wanted->dimension; });
  if (match != readings.end()) {
    const double value = without_rounding_noise(*number * match->factor / wanted->factor);
    if (std::isfinite(value)) return value;
    return fail(say("not-finite", "{typed} is not a finite number", {{"typed", typed}}));
  }
  if (unit.empty())
    return fail(say("wants-no-unit", "this is a plain number: leave out {typed}",
                    {{"typed", Insert::quoted(typed_unit)}}));
  if (readings.empty())
    return fail(say("unknown-unit",
                    "{typed} is not a unit that is known here: use {unit}, or another of its kind",
                    {{"typed", Insert::quoted(typed_unit)}, {"unit", std::string(unit)}}));
  return fail(say("other-kind-of-unit",
                  "{typed} is a unit of another kind of quantity: use {unit}, or another of its kind",
                  {{"typed", Insert::quoted(typed_unit)}, {"unit", std::string(unit)}}));
}

Result<Margin> parse_margin(std::string_view text, std::string_view unit) {
  const bool is_relative = trim(text).ends_with('%');
  return (is_relative ? parse_number(text, "%") : parse_quantity(text, unit))
      .and_then([&](double size) -> Result<Margin> {
        if (size < 0) return fail("{} must not be negative", quote(text));
        return Margin{is_relative ? size / 100 : size, is_relative};
      });
}

}  // namespace physroom::lessons
