#pragma once

#include <cstdint>
#include <string_view>

namespace physroom::protocol {

constexpr int max_key_dots = 8;

/// toml++ limits how deep brackets go, but not dotted keys, of which thousands would overflow the stack. So
/// call this before it. Gives the line of the first key with too many dots, or 0.
std::uint32_t line_of_deep_key(std::string_view toml);

}  // namespace physroom::protocol
