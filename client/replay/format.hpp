#pragma once

// A recording is the signature, the format's version in four bytes, and then entries. An entry is eight bytes
// of microseconds since the first, and one size-prefixed ToViewer message. Numbers are little-endian.

#include <bit>
#include <cstdint>
#include <string_view>

namespace physroom::replay {

constexpr std::string_view signature = "physroom replay\n";
constexpr std::uint32_t format_version = 1;

static_assert(std::endian::native == std::endian::little);

}  // namespace physroom::replay
