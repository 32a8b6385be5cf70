#pragma once

#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace physroom::render {

struct Vertex {
  glm::vec3 position;
  /// On a see-through tube, its length is the opacity.
  glm::vec3 normal;
};

/// Triangles, anticlockwise from outside.
struct Geometry {
  std::vector<Vertex> vertices;
  std::vector<std::uint16_t> indices;

  /// Joins each ring of vertices to the next.
  void join_rings(int sides);
};

struct Knot {
  glm::vec3 at;
  float radius_m;
  float opacity = 1;
};

/// A tube through the knots, of which there are at most 65,536 / sides.
Geometry tube(std::span<const Knot> knots, int sides);

/// The wire of a coil spring, with a straight piece at each end.
Geometry coil(const glm::vec3& from, const glm::vec3& to, float radius_m, int turns);

}  // namespace physroom::render
