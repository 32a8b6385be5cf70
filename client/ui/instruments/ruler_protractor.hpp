#pragma once

#include <array>

#include "client/ui/instruments/arrows.hpp"

namespace physroom::ui {

// Both lie in the plane z = 0, and are moved by their points. Draw them before the canvas takes the mouse.

class Ruler {
 public:
  Tag draw(const session::Pose& pose, const session::Projection& projection, LabelLayout& layout);
  /// As it was last drawn.
  double length_m() const { return ends_m_ ? glm::distance((*ends_m_)[0], (*ends_m_)[1]) : 0; }

 private:
  std::optional<std::array<vec2, 2>> ends_m_;
};

class Protractor {
 public:
  Tag draw(const session::Pose& pose, const session::Projection& projection, LabelLayout& layout);
  double size_deg() const;

 private:
  /// The vertex, and a point on each arm.
  std::optional<std::array<vec2, 3>> points_m_;
};

}  // namespace physroom::ui
