#include "client/session/pose.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>

#include "client/session/viewer_constants.hpp"

namespace physroom::session {

Pose::Pose(Picture picture) : picture_(std::move(picture)) {
  for (const auto& body : description().bodies) bodies_.push_back(arrange(body));
}

std::optional<glm::vec3> Pose::point(const protocol::Point& point) const {
  const auto x = picture_.value(point.x);
  const auto y = picture_.value(point.y);
  const auto z = picture_.value(point.z);
  if (!x || !y || !z) return std::nullopt;
  return glm::vec3(*x, *y, *z);
}

std::optional<glm::vec3> Pose::place(const protocol::Anchor& anchor) const {
  const auto parent = parent_of(anchor);
  const auto offset = point(anchor.offset);
  if (!parent || !offset) return std::nullopt;
  return parent->origin + parent->axes * *offset;
}

std::optional<Placement> Pose::parent_of(const protocol::Anchor& anchor) const {
  return anchor.body == protocol::no_index ? Placement{} : bodies_[anchor.body];
}

std::optional<Placement> Pose::arrange(const protocol::Body& body) const {
  const auto parent = parent_of(body.at);
  const auto origin = place(body.at);
  const auto axis = point(body.axis);
  const auto angle_deg = picture_.value(body.angle_deg);
  const auto size = point(body.size);
  if (!parent || !origin || !axis || !angle_deg || !size) return std::nullopt;

  glm::mat3 axes = body.turns_with_parent ? parent->axes : glm::mat3(1);
  if (*axis != glm::vec3(0)) {
    // Whole turns come off in double precision: an hour of spinning is too many for a float.
    const auto angle_rad = static_cast<float>(glm::radians(std::fmod(*angle_deg, 360)));
    axes *= glm::mat3(glm::rotate(glm::mat4(1), angle_rad, *axis));
  }
  return Placement{*origin, axes, *size};
}

std::vector<glm::vec3> points_of(const protocol::Line& line, const Pose& pose) {
  std::vector<glm::vec3> points;
  for (const auto& anchor : line.through) {
    const auto point = pose.place(anchor);
    if (!point) return {};
    points.push_back(*point);
  }
  const auto sag_m = static_cast<float>(pose.picture().value(line.sag).value_or(0));
  if (points.size() != 2 || sag_m == 0) return points;
  std::vector<glm::vec3> hanging;
  for (int piece = 0; piece <= sagging_pieces; ++piece) {
    const float share = static_cast<float>(piece) / sagging_pieces;
    hanging.push_back(points[0] + share * (points[1] - points[0]) -
                      glm::vec3(0, 4 * share * (1 - share) * sag_m, 0));
  }
  return hanging;
}

}  // namespace physroom::session
