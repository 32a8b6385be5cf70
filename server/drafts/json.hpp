#pragma once

// The builder's answers are put together as TOML's tables, which the same library writes as JSON.

#include <sstream>

#include "server/toml/reading.hpp"

namespace physroom::drafts {

inline std::string json_of(const toml::table& table) {
  std::ostringstream text;
  text << toml::json_formatter(
      table, toml::format_flags::allow_unicode_strings | toml::format_flags::quote_infinities_and_nans);
  return std::move(text).str();
}

template <class Items, class Convert = std::identity>
toml::array list_of(const Items& items, Convert convert = {}) {
  toml::array list;
  for (const auto& each : items) list.push_back(convert(each));
  return list;
}

inline toml::table table_of(const toml_reading::Mistake& mistake, std::string_view file) {
  toml::table table{
      {"file", file}, {"line", mistake.line}, {"cause", mistake.cause}, {"path", list_of(mistake.path)}};
  if (mistake.offset) table.insert("offset", static_cast<std::int64_t>(*mistake.offset));
  return table;
}

}  // namespace physroom::drafts
