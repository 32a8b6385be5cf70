#include "client/render/solids.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace physroom::render {
namespace {

using protocol::Shape;

glm::vec3 colour_of(const protocol::Body& body, const session::Picture& picture, const Palette& palette) {
  const bool is_ground = body.shape == Shape::plane && !body.guide;
  const auto full = body.colour ? from_rgb(*body.colour) : palette.between(is_ground ? 0.42F : 1);
  const double intensity = body.intensity ? picture.value(*body.intensity).value_or(1) : 1;
  return glm::mix(glm::vec3(1), full, static_cast<float>(std::clamp(intensity, 0.0, 1.0)));
}

std::optional<Solid> shaped(Solid solid, Shape shape, const glm::vec3& size) {
  solid.scale = {size.x, size.y, size.x};
  switch (shape) {
    case Shape::sphere: solid.scale = glm::vec3(size.x); break;
    case Shape::disc:
      solid.frame = glm::translate(solid.frame, {0, size.y / 2, 0});
      solid.form = Form::cylinder;
      break;
    case Shape::rod: solid.form = Form::cylinder; break;
    case Shape::cone: solid.form = Form::cone; break;
    case Shape::plane:
      solid.form = solid.guide ? Form::sheet : Form::slab;
      solid.scale = {size.x, std::min(size.x, size.z) / 16, size.z};
      break;
    default: return std::nullopt;
  }
  if (std::min({solid.scale.x, solid.scale.y, solid.scale.z}) <= 0) return std::nullopt;
  return solid;
}

}  // namespace

std::vector<Solid> solids_of(const session::Pose& pose, const Palette& palette) {
  std::vector<Solid> solids;
  const auto& bodies = pose.description().bodies;
  for (std::size_t i = 0; i < bodies.size(); ++i) {
    const auto& body = bodies[i];
    const auto& placement = pose.body(i);
    if (!placement) continue;
    const auto colour = colour_of(body, pose.picture(), palette);
    const Solid plain{.frame = glm::translate(glm::mat4(1), placement->origin) * glm::mat4(placement->axes),
                      .colour = colour,
                      .underside = body.back_colour ? from_rgb(*body.back_colour) : colour,
                      .grid_m = body.grid_m,
                      .guide = body.guide};
    if (const auto solid = shaped(plain, body.shape, placement->size)) solids.push_back(*solid);
  }
  return solids;
}

}  // namespace physroom::render
