#pragma once

#include <string>

#include "common/bytes.hpp"

namespace physroom {

/// From the system's secure source.
Bytes random_bytes(std::size_t count);

/// Its 32 bytes.
std::string sha256(ByteView bytes);

}  // namespace physroom
