#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace physroom::toml_reading {

/// Thrown at the first thing that is wrong in a file.
struct Mistake {
  std::uint32_t line;
  std::string cause;
  /// 0 if it is not about one entry.
  std::uint32_t column = 0;
  /// In a formula: the byte at which it could not be read further.
  std::optional<std::size_t> offset;
  /// The keys, and the places in lists, that lead to the entry. find_mistake() fills it in.
  std::vector<std::string> path;
};

}  // namespace physroom::toml_reading
