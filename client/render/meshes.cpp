#include "client/render/meshes.hpp"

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
  std::vector<Vertex> vertices;
  std::vector<GLushort> indices;
  for (const auto& [at, normal] : outline) {
    for (int side = 0; side < sides; ++side) {
      const float angle = 2 * pi * static_cast<float>(side) / static_cast<float>(sides);
      const glm::vec3 out(std::sin(angle), 0, std::cos(angle));
      vertices.push_back({out * at.x + glm::vec3(0, at.y, 0), out * normal.x + glm::vec3(0, normal.y, 0)});
    }
  }
  for (int ring = 0; ring + 1 < std::ssize(outline); ++ring) {
    for (int side = 0; side < sides; ++side) {
      const int here = ring * sides + side;
      const int next = ring * sides + (side + 1) % sides;
      for (const int corner : {here, here + sides, next, next, here + sides, next + sides}) {
        indices.push_back(static_cast<GLushort>(corner));
      }
    }
  }
  return {vertices, indices};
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

/// Faces of the box from (-1, -1, -1) to (1, 0, 1).
Mesh box(std::initializer_list<glm::vec3> normals) {
  std::vector<Vertex> vertices;
  std::vector<GLushort> indices;
  for (const auto& normal : normals) {
    const glm::vec3 across(normal.y, normal.z, normal.x);
    const glm::vec3 along = glm::cross(normal, across);
    for (const int corner : {0, 1, 2, 0, 2, 3})
      indices.push_back(static_cast<GLushort>(vertices.size() + corner));
    for (auto corner : {normal - across - along, normal + across - along, normal + across + along,
                        normal - across + along}) {
      corner.y = (corner.y - 1) / 2;
      vertices.push_back({corner, normal});
    }
  }
  return {vertices, indices};
}

}  // namespace

Meshes::Meshes()
    : sphere_(sphere()),
      cylinder_(cylinder()),
      cone_(cone()),
      slab_(box({{0, 1, 0}, {0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}})),
      sheet_(box({{0, 1, 0}})) {}

const Mesh& Meshes::of(Form form) const {
  switch (form) {
    case Form::sphere: return sphere_;
    case Form::cylinder: return cylinder_;
    case Form::cone: return cone_;
    case Form::slab: return slab_;
    case Form::sheet: break;
  }
  return sheet_;
}

}  // namespace physroom::render
