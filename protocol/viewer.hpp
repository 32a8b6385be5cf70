#pragma once

// What messages in both directions say of a viewer.

#include <cstdint>

namespace physroom::protocol {

/// A viewer's public number. 0 is nobody.
enum class ViewerId : std::uint32_t {};

/// A connection's random name in datagrams.
enum class LinkId : std::uint64_t {};

struct Camera {
  float yaw_deg = 0;
  float pitch_deg = 0;
  float zoom = 1;
  bool operator==(const Camera&) const = default;
};

}  // namespace physroom::protocol
