#include "server/scenes/files/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "common/text.hpp"

namespace physroom::scene_files {
namespace {

constexpr double degree = std::numbers::pi / 180;
constexpr Dimension metres{1, 0, 0, 0};
constexpr Dimension kilograms{0, 1, 0, 0};
constexpr Dimension seconds{0, 0, 1, 0};
constexpr Dimension one_radian{0, 0, 0, 1};
constexpr Dimension newtons{1, 1, -2, 0};
constexpr Dimension joules{2, 1, -2, 0};
constexpr Dimension watts{2, 1, -3, 0};
constexpr Dimension pascals{-1, 1, -2, 0};

constexpr auto units = std::to_array<Unit>({{"m", 1, metres},
                                            {"mm", 1e-3, metres},
                                            {"cm", 1e-2, metres},
                                            {"km", 1e3, metres},
                                            {"AU", 149'597'870'700, metres},
                                            {"kg", 1, kilograms},
                                            {"g", 1e-3, kilograms},
                                            {"s", 1, seconds},
                                            {"ms", 1e-3, seconds},
                                            {"min", 60, seconds},
                                            {"h", 3600, seconds},
                                            {"day", 86400, seconds},
                                            {"rad", 1, one_radian},
                                            {"°", degree, one_radian},
                                            {"deg", degree, one_radian},
                                            {"Hz", 1, {0, 0, -1, 0}},
                                            {"rpm", 6 * degree, {0, 0, -1, 1}},
                                            {"N", 1, newtons},
                                            {"mN", 1e-3, newtons},
                                            {"kN", 1e3, newtons},
                                            {"J", 1, joules},
                                            {"mJ", 1e-3, joules},
                                            {"kJ", 1e3, joules},
                                            {"MJ", 1e6, joules},
                                            {"W", 1, watts},
                                            {"kW", 1e3, watts},
                                            {"Pa", 1, pascals},
                                            {"kPa", 1e3, pascals},
                                            {"%", 1e-2}});

tl::unexpected<Message> unknown_unit(std::string_view symbol) {
  std::vector<std::string_view> symbols;
  for (const auto& unit : units) {
    if (fold(unit.symbol) == fold(symbol))
      return fail("no unit {}; did you mean \"{}\"?", quote(symbol), unit.symbol);
    symbols.push_back(unit.symbol);
  }
  return fail("no unit {}; use {}, or make one of those, such as km/h", quote(symbol),
              fmt::join(symbols, ", "));
}

}  // namespace

bool is_unit(std::string_view symbol) { return std::ranges::count(units, symbol, &Unit::symbol) > 0; }

std::span<const Unit> known_units() { return units; }

void multiply(Unit& product, const Unit& unit, int power) {
  product.factor *= std::pow(unit.factor, power);
  for (std::size_t i = 0; i < unit.dimension.size(); ++i) product.dimension[i] += power * unit.dimension[i];
}

Result<Unit> parse_unit(std::string_view unit) {
  if (unit.starts_with("1/")) unit.remove_prefix(1);
  Unit product;
  int sign = 1;
  /// The symbol just read, with its sign, which a power may follow.
  std::optional<Unit> last;
  for (const auto& [kind, text] : tokens_of(unit)) {
    const int power = text == "²" || text == "2" ? 2 : text == "³" || text == "3" ? 3 : 0;
    if (last && power != 0) {
      multiply(product, *last, power - 1);
      last.reset();
    } else if (kind == Token::space || text == "·" || text == "*" || text == "/") {
      if (text == "/") sign = -1;
      last.reset();
    } else if (!last || text != "^") {
      const auto found = std::ranges::find(units, text, &Unit::symbol);
      if (found == units.end()) return unknown_unit(kind == Token::letters ? text : unit);
      multiply(last.emplace(), *found, sign);
      multiply(product, *last, 1);
    }
  }
  if (unit.ends_with('/') || unit.ends_with('^')) return unknown_unit(unit);
  return product;
}

}  // namespace physroom::scene_files
