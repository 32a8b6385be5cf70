#pragma once

#include <vector>

#include "client/session/projection.hpp"

namespace physroom::session {

/// The rule for whatever is written on the picture: each label takes the free place that is nearest to the
/// one it wants. A place is free if it is inside the canvas, and has no apparatus and no earlier label in it.
/// Whatever belongs to no point of the scene, such as a notice, is not on the picture at all.
class LabelLayout {
 public:
  /// `pixels_per_point` is the interface's scale.
  LabelLayout(const Pose& pose, const Projection& projection, float pixels_per_point);

  /// Takes up all that is within `radius` of a straight line.
  void occupy(glm::vec2 from, glm::vec2 to, float radius);
  /// Takes up a place whose centre is within `reach` points of this one, or finds none.
  std::optional<Rect> place(glm::vec2 centre, glm::vec2 size, float reach);

 private:
  void occupy_apparatus(const Pose& pose, const Projection& projection);
  glm::ivec2 cell_of(glm::vec2 pixel) const;
  bool is_free(const Rect& area) const;

  Rect canvas_;
  float cell_size_;
  glm::ivec2 cells_;
  /// By rows.
  std::vector<std::uint8_t> is_taken_;
};

}  // namespace physroom::session
