#include "server/scenes/files/units.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "common/text.hpp"

namespace physroom::scene_files {
namespace {

struct Unit {
  std::string_view symbol;
  double factor = 1;
};

constexpr double degree = std::numbers::pi / 180;
constexpr auto units = std::to_array<Unit>({{"m"},
                                            {"mm", 1e-3},
                                            {"cm", 1e-2},
                                            {"km", 1e3},
                                            {"AU", 149'597'870'700},
                                            {"kg"},
                                            {"g", 1e-3},
                                            {"s"},
                                            {"ms", 1e-3},
                                            {"min", 60},
                                            {"h", 3600},
                                            {"day", 86400},
                                            {"rad"},
                                            {"°", degree},
                                            {"deg", degree},
                                            {"Hz"},
                                            {"rpm", 6 * degree},
                                            {"N"},
                                            {"mN", 1e-3},
                                            {"kN", 1e3},
                                            {"J"},
                                            {"mJ", 1e-3},
                                            {"kJ", 1e3},
                                            {"MJ", 1e6},
                                            {"W"},
                                            {"kW", 1e3},
                                            {"Pa"},
                                            {"kPa", 1e3},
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

Result<double> si_factor(std::string_view unit) {
  if (unit.starts_with("1/")) unit.remove_prefix(1);
  double product = 1;
  int sign = 1;
  /// The factor of the symbol just read, which a power may follow.
  std::optional<double> last;
  for (const auto& [kind, text] : tokens_of(unit)) {
    const int power = text == "²" || text == "2" ? 2 : text == "³" || text == "3" ? 3 : 0;
    if (last && power != 0) {
      product *= std::pow(*last, power - 1);
      last.reset();
    } else if (kind == Token::space || text == "·" || text == "*" || text == "/") {
      if (text == "/") sign = -1;
      last.reset();
    } else if (!last || text != "^") {
      const auto found = std::ranges::find(units, text, &Unit::symbol);
      if (found == units.end()) return unknown_unit(kind == Token::letters ? text : unit);
      product *= last.emplace(std::pow(found->factor, sign));
    }
  }
  if (unit.ends_with('/') || unit.ends_with('^')) return unknown_unit(unit);
  return product;
}

}  // namespace physroom::scene_files
