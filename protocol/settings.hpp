#pragma once

// Settings and keys as people type them, by a scene's description alone.

#include <string>
#include <string_view>

#include "common/result.hpp"
#include "protocol/description.hpp"
#include "protocol/to_server.hpp"

namespace physroom::protocol {

Result<int> parse_tick_rate(std::string_view text);

/// The scene's entry for key 0 to 4, if it uses that key.
Result<Key> find_key(const Description& scene, int key);

/// Reads NAME=VALUE.
Result<Assignment> parse_assignment(std::string_view text);

/// Reads a number, with or without the setting's unit, or the name of a mark. A refusal names the
/// setting, the reason and what is allowed.
Result<double> parse_value(const Setting& setting, std::string_view text);

/// A name and a unit in one word, as CSV columns have them: gravity_m_s2.
std::string column_name(std::string_view name, std::string_view unit);

/// The opposite: gravity, from gravity_m_s2. A column that does not end in its unit is its own name.
std::string name_in_column(std::string_view column, std::string_view unit);

/// Whether the setting takes numbers, and not only its marks.
bool is_numeric(const Setting& setting);

/// Its name in the English, and its label in a translation.
Insert say_name(const Setting& setting);

/// "1.5 kg", or "own_weight".
Message say_value(const Setting& setting, double value);
inline std::string format_value(const Setting& setting, double value) {
  return say_value(setting, value).english;
}

/// "0.1 to 20 kg", "0, or 4 to 100 m", or "same_force or own_weight".
Message say_allowed(const Setting& setting);

}  // namespace physroom::protocol
