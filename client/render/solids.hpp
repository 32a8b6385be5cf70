#pragma once

#include <glm/mat4x4.hpp>
#include <vector>

#include "client/render/palette.hpp"
#include "client/render/tubes.hpp"
#include "client/session/trails.hpp"

namespace physroom::render {

/// All span -1 to 1 in x and z. In y a sphere and a box do too, a sheet lies at 0, and the rest span -1 to 0.
/// A tube has a shape of its own.
enum class Form : std::uint8_t { sphere, cylinder, cone, slab, sheet, box, tube };

/// One mesh to draw.
struct Solid {
  Form form = Form::sphere;
  /// A turn and a shift, applied after the scale.
  glm::mat4 frame{1};
  glm::vec3 scale{1};
  glm::vec3 colour{1};
  glm::vec3 underside{1};
  float grid_m = 0;
  bool guide = false;
  Geometry tube;
};

/// What there is to draw of a pose. Shapes that this release does not know are left out.
std::vector<Solid> solids_of(const session::Pose& pose, const session::Trails& trails, float trail_radius_m,
                             const Palette& palette);

}  // namespace physroom::render
