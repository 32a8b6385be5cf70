#include "client/instruments/geometry.hpp"

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

#include "client/session/viewer_constants.hpp"

namespace physroom::instruments {

std::optional<glm::vec3> vector_of(const protocol::Arrow& arrow, const session::Pose& pose,
                                   const session::RoomState& room) {
  auto vector = pose.point(arrow.vector);
  if (!vector) return std::nullopt;
  for (const auto& setting : arrow.times) {
    const auto factor = room.value(setting);
    if (!factor) return std::nullopt;
    *vector *= static_cast<float>(*factor);
  }
  if (!arrow.turns_with_body || arrow.from.body == protocol::no_index) return vector;
  const auto& body = pose.body(arrow.from.body);
  return body ? std::optional(body->axes * *vector) : std::nullopt;
}

std::vector<glm::vec3> components_of(glm::vec3 vector, const protocol::Arrow& arrow,
                                     const session::Pose& pose) {
  const auto frame = arrow.axes != protocol::no_index ? pose.body(arrow.axes) : session::Placement();
  std::vector<glm::vec3> parts;
  for (int axis = 0; axis < 3 && frame; ++axis) {
    const float size = glm::dot(vector, frame->axes[axis]);
    if (std::abs(size) > session::least_component * glm::length(glm::dvec3(vector)))
      parts.push_back(size * frame->axes[axis]);
  }
  return parts.size() > 1 ? parts : std::vector<glm::vec3>();
}

std::optional<glm::vec2> snap(const session::Pose& pose, const session::Projection& projection,
                              glm::vec2 pixel, float reach) {
  auto point = projection.to_plane(pixel);
  const auto& bodies = pose.description().bodies;
  const auto consider = [&](glm::vec3 seen, glm::vec3 meant) {
    const auto at = projection.to_pixel(seen);
    if (!at || glm::distance(*at, pixel) > reach) return false;
    reach = glm::distance(*at, pixel);
    point = glm::vec2(meant);
    return true;
  };
  bool has_snapped = false;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const auto& placed = pose.body(i);
    const auto& measured =
        bodies[i].measured_at == protocol::no_index ? placed : pose.body(bodies[i].measured_at);
    if (!placed || !measured || bodies[i].shape != protocol::Shape::sphere) continue;
    has_snapped |= consider(placed->origin, measured->origin);
    has_snapped |= consider(measured->origin, measured->origin);
  }
  for (std::size_t i = 0; i < bodies.size() && point && !has_snapped; ++i) {
    const auto& placed = pose.body(i);
    if (!placed || bodies[i].shape != protocol::Shape::plane || placed->axes[1].y != 1) continue;
    const glm::vec3 on_floor(point->x, placed->origin.y, 0);
    consider(on_floor, on_floor);
  }
  return point;
}

double angle_deg(glm::vec2 vertex, glm::vec2 from, glm::vec2 to) {
  const glm::dvec2 first = from - vertex;
  const glm::dvec2 second = to - vertex;
  return glm::degrees(std::atan2(first.x * second.y - first.y * second.x, glm::dot(first, second)));
}

}  // namespace physroom::instruments
