#pragma once

#include "protocol/class.hpp"
#include "server/toml/reading.hpp"

namespace physroom::toml_reading {

/// Reads the [translations] of a scene or a lesson. It may throw a Mistake.
std::vector<protocol::Translation> read_translations(const toml::node& table);

}  // namespace physroom::toml_reading
