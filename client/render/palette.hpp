#pragma once

#include <cstdint>
#include <glm/vec3.hpp>

namespace physroom::render {

/// sRGB from 0 to 1.
constexpr glm::vec3 from_rgb(std::uint32_t rgb) {
  return {static_cast<float>(rgb >> 16 & 0xFF) / 255, static_cast<float>(rgb >> 8 & 0xFF) / 255,
          static_cast<float>(rgb & 0xFF) / 255};
}

/// The two colours from which everything that has none of its own is mixed.
struct Palette {
  glm::vec3 background = from_rgb(0x1B2638);
  glm::vec3 foreground = from_rgb(0xDCE6F5);

  /// The background at 0, and the foreground at 1.
  glm::vec3 between(float share) const { return background + (foreground - background) * share; }
};

}  // namespace physroom::render
