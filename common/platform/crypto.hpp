#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace physroom {

/// From the system's secure source.
std::vector<std::uint8_t> random_bytes(std::size_t count);

/// Its 32 bytes.
std::string sha256(std::span<const std::uint8_t> bytes);

}  // namespace physroom
