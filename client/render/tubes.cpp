#include "client/render/tubes.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <numbers>

namespace physroom::render {
namespace {

constexpr float turn_rad = 2 * std::numbers::pi_v<float>;

/// The unit vector square to `direction` that is nearest to `hint`.
glm::vec3 square_to(const glm::vec3& direction, const glm::vec3& hint) {
  const auto rest = hint - direction * glm::dot(hint, direction);
  return glm::normalize(
      glm::length(rest) > 1e-3F ? rest : glm::cross(direction, glm::vec3(hint.y, hint.z, -hint.x) + 0.3F));
}

}  // namespace

void Geometry::join_rings(int sides) {
  for (int ring = 0; ring + sides < std::ssize(vertices); ring += sides) {
    for (int side = 0; side < sides; ++side) {
      const int here = ring + side;
      const int next = ring + (side + 1) % sides;
      for (const int corner : {here, here + sides, next, next, here + sides, next + sides}) {
        indices.push_back(static_cast<std::uint16_t>(corner));
      }
    }
  }
}

// Each ring starts as near as it can to where the last did, so that the tube does not twist.
Geometry tube(std::span<const Knot> knots, int sides) {
  Geometry geometry;
  glm::vec3 across(0, 0, 1);
  for (std::size_t i = 0; i < knots.size(); ++i) {
    const auto step = knots[std::min(i + 1, knots.size() - 1)].at - knots[i == 0 ? 0 : i - 1].at;
    if (glm::length(step) == 0) continue;
    const auto ahead = glm::normalize(step);
    across = square_to(ahead, across);
    for (int side = 0; side < sides; ++side) {
      const float angle = turn_rad * static_cast<float>(side) / static_cast<float>(sides);
      const auto out = std::cos(angle) * across + std::sin(angle) * glm::cross(across, ahead);
      geometry.vertices.push_back({knots[i].at + out * knots[i].radius_m, out * knots[i].opacity});
    }
  }
  geometry.join_rings(sides);
  return geometry;
}

Geometry coil(const glm::vec3& from, const glm::vec3& to, float radius_m, int turns) {
  constexpr int knots_per_turn = 18;
  constexpr float straight_share = 0.09F;
  if (glm::distance(from, to) == 0) return {};
  const auto ahead = glm::normalize(to - from);
  const auto across = square_to(ahead, {0, 0, 1});
  const float wire_m = radius_m / 7;
  const int count = knots_per_turn * std::clamp(turns, 1, 200);

  std::vector<Knot> knots{{from, wire_m}};
  for (int i = 0; i <= count; ++i) {
    const float angle = turn_rad * static_cast<float>(i) / knots_per_turn;
    const float opened = std::min(static_cast<float>(std::min(i, count - i)) / (knots_per_turn / 4.0F), 1.0F);
    const float share =
        glm::mix(straight_share, 1 - straight_share, static_cast<float>(i) / static_cast<float>(count));
    const auto out = std::cos(angle) * across + std::sin(angle) * glm::cross(ahead, across);
    knots.push_back({glm::mix(from, to, share) + out * radius_m * opened, wire_m});
  }
  knots.push_back({to, wire_m});
  return tube(knots, 6);
}

}  // namespace physroom::render
