#pragma once

#include <string>

#include "common/result.hpp"

namespace physroom::sim {

/// The manual's table of the keys of some kinds of part or table, such as "ball,cart", as Markdown.
Result<std::string> list_keys(std::string_view kinds);

}  // namespace physroom::sim
