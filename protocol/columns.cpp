#include "protocol/columns.hpp"

#include <algorithm>

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "protocol/settings.hpp"

namespace physroom::protocol {
namespace {

const std::array<Heading, 3>& instrument_headings() {
  static const std::array<Heading, 3> headings{
      {{.column = "stopwatch_s", .label = "Stopwatch", .unit = "s", .name = "stopwatch"},
       {.column = "ruler_m", .label = "Ruler", .unit = "m", .name = "ruler"},
       {.column = "protractor_deg", .label = "Protractor", .unit = "°", .name = "protractor"}}};
  return headings;
}

}  // namespace

const Heading* heading_of(Instrument instrument) {
  const auto index = static_cast<std::size_t>(instrument);
  return index < instrument_headings().size() ? &instrument_headings()[index] : nullptr;
}

std::string typed_column(std::string_view name, std::string_view unit) {
  return std::string(typed_prefix) + column_name(name, unit);
}

void add_hand_columns(std::vector<Heading>& headings, const std::vector<AddedColumn>& added) {
  for (const auto& each : instrument_headings()) {
    if (std::ranges::count(headings, each.column, &Heading::column) == 0) headings.push_back(each);
  }
  for (const auto& [name, unit, formula] : added)
    headings.push_back({.column = formula.empty() ? typed_column(name, unit) : name,
                        .label = name,
                        .unit = unit,
                        .name = name});
}

Result<Heading> find_column(std::string_view what, std::string_view typed,
                            const std::vector<Heading>& headings) {
  const auto whole = std::ranges::find(headings, trim(typed), &Heading::column);
  if (whole != headings.end()) return *whole;
  return look_up(what, trim(typed), headings).map([&](std::size_t index) { return headings[index]; });
}

}  // namespace physroom::protocol
