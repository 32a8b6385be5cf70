#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec3.hpp>
#include <optional>
#include <vector>

#include "client/session/picture.hpp"

namespace physroom::session {

/// Where a body is, and how large.
struct Placement {
  glm::vec3 origin{0};
  glm::mat3 axes{1};
  glm::vec3 size{0};
};

/// A picture's bodies and points in the world. Whatever rests on a blank channel is nowhere.
class Pose {
 public:
  explicit Pose(Picture picture);

  const Picture& picture() const { return picture_; }
  const protocol::Description& description() const { return *picture_.description; }

  const std::optional<Placement>& body(std::size_t index) const { return bodies_[index]; }
  std::optional<glm::vec3> point(const protocol::Point& point) const;
  std::optional<glm::vec3> place(const protocol::Anchor& anchor) const;

 private:
  std::optional<Placement> parent_of(const protocol::Anchor& anchor) const;
  std::optional<Placement> arrange(const protocol::Body& body) const;

  Picture picture_;
  std::vector<std::optional<Placement>> bodies_;
};

/// The points that a line is drawn through, with its sag. There are none if one is nowhere.
std::vector<glm::vec3> points_of(const protocol::Line& line, const Pose& pose);

}  // namespace physroom::session
