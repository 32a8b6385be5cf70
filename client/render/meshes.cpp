#include "client/render/meshes.hpp"

#include <array>
#include <glm/geometric.hpp>
#include <numbers>
#include <vector>

namespace physroom::render {
namespace {

constexpr float pi = std::numbers::pi_v<float>;

/// A point of an outline: its distance from the y axis and its height, with the normal there.
struct Outline {
  glm::vec2 at;
  glm::vec2 normal;
};

/// Turns an outline, given from the top down, about the y axis. A point given twice makes a sharp edge.
Mesh lathe(const std::vector<Outline>& outline, int sides) {
  Geometry geometry;
  for (const auto& [at, normal] : outline) {
    for (int side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
      geometry.vertices.push_back(
          {out * at.x + glm::vec3(0, at.y, 0), out * normal.x + glm::vec3(0, normal.y, 0)});
    }
  }
  geometry.join_rings(sides);
  return Mesh(geometry);
}

Mesh sphere() {
  constexpr int rings = 24;
  std::vector<Outline> outline;
  for (int ring = 0; ring <= rings; ++ring) {
    const float angle = pi * static_cast<float>(ring) / rings;
    const glm::vec2 at(std::sin(angle), std::cos(angle));
    outline.push_back({at, at});
  }
  return lathe(outline, 2 * rings);
}

Mesh cylinder() {
  return lathe({{{0, 0}, {0, 1}},
                {{1, 0}, {0, 1}},
                {{1, 0}, {1, 0}},
                {{1, -1}, {1, 0}},
                {{1, -1}, {0, -1}},
                {{0, -1}, {0, -1}}},
               48);
}

Mesh cone() {
  return lathe({{{0, 0}, {1, 1}}, {{1, -1}, {1, 1}}, {{1, -1}, {0, -1}}, {{0, -1}, {0, -1}}}, 48);
}

constexpr std::array<glm::vec3, 6> top_and_sides{
    {{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

/// Faces of the box from (-1, -1, -1) to (1, top, 1).
Mesh box(std::span<const glm::vec3> normals, float top) {
  Geometry geometry;
  for (const auto& normal : normals) {
    const glm::vec3 across(normal.y, normal.z, normal.x);
    const glm::vec3 along = glm::cross(normal, across);
    for (const int corner : {0, 1, 2, 0, 2, 3})
      geometry.indices.push_back(static_cast<GLushort>(geometry.vertices.size() + corner));
    for (auto corner : {normal - across - along, normal + across - along, normal + across + along,
                        normal - across + along}) {
      corner.y = corner.y > 0 ? top : -1;
      geometry.vertices.push_back({corner, normal});
    }
  }
  return Mesh(geometry);
}

}  // namespace

Meshes::Meshes()
    : sphere_(sphere()),
      cylinder_(cylinder()),
      cone_(cone()),
      slab_(box(top_and_sides, 0)),
      sheet_(box(std::span(top_and_sides).first(1), 0)),
      box_(box(top_and_sides, 1)) {}

void Meshes::draw(const Solid& solid) const {
  switch (solid.form) {
    case Form::sphere: return sphere_.draw();
    case Form::cylinder: return cylinder_.draw();
    case Form::cone: return cone_.draw();
    case Form::slab: return slab_.draw();
    case Form::sheet: return sheet_.draw();
    case Form::box: return box_.draw();
    case Form::tube: return Mesh(solid.tube).draw();
  }
}

}  // namespace physroom::render
