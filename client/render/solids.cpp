#include "client/render/solids.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace physroom::render {
namespace {

using protocol::Shape;

glm::vec3 colour_of(const protocol::Body& body, const session::Picture& picture, const Palette& palette) {
  // A floor must show shadows, and a board behind a flat scene must stay in the background.
  const float plane_share = picture.description->view.flat ? 0.15F : 0.34F;
  const bool is_ground = body.shape == Shape::plane && !body.guide;
  const auto full = body.colour ? from_rgb(*body.colour) : palette.between(is_ground ? plane_share : 1);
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
    case Shape::box:
      solid.form = Form::box;
      solid.scale = size;
      break;
    case Shape::plane:
      solid.form = solid.guide ? Form::sheet : Form::slab;
      solid.scale = {size.x, std::min(size.x, size.z) / 16, size.z};
      break;
    default: return std::nullopt;
  }
  if (std::min({solid.scale.x, solid.scale.y, solid.scale.z}) <= 0) return std::nullopt;
  return solid;
}

Solid tube_of(Geometry geometry, protocol::Colour colour, const Palette& palette, bool guide) {
  const auto paint = colour ? from_rgb(*colour) : palette.foreground;
  return {
      .form = Form::tube, .colour = paint, .underside = paint, .guide = guide, .tube = std::move(geometry)};
}

Geometry fading(const std::deque<session::Trails::Mark>& path, double now_s, double lasts_s, float radius_m) {
  std::vector<Knot> knots;
  for (const auto& mark : path) {
    if (!knots.empty() && &mark != &path.back() && glm::distance(knots.back().at, mark.at) < 2 * radius_m)
      continue;
    const auto left = static_cast<float>(std::clamp(1 - (now_s - mark.time_s) / lasts_s, 0.01, 1.0));
    knots.push_back({mark.at, radius_m * (0.4F + 0.6F * left), left});
  }
  return tube(knots, 4);
}

// The corner of a wall must keep its thickness, so the pieces on each side of a sharp bend are tubes of their
// own.
void add_line(const protocol::Line& line, const session::Pose& pose, const Palette& palette,
              std::vector<Solid>& solids) {
  const auto points = session::points_of(line, pose);
  const auto radius_m = static_cast<float>(pose.picture().value(line.radius).value_or(0));
  std::vector<Knot> knots;
  for (std::size_t i = 0; i < points.size() && radius_m > 0; ++i) {
    knots.push_back({points[i], radius_m});
    const bool is_corner =
        i > 0 && i + 1 < points.size() &&
        glm::dot(glm::normalize(points[i] - points[i - 1]), glm::normalize(points[i + 1] - points[i])) < 0.9F;
    if (!is_corner && i + 1 < points.size()) continue;
    solids.push_back(tube_of(tube(knots, 10), line.colour, palette, false));
    knots = {knots.back()};
  }
}

}  // namespace

std::vector<Solid> solids_of(const session::Pose& pose, const session::Trails& trails, float trail_radius_m,
                             const Palette& palette) {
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
  for (const auto& line : pose.description().lines) add_line(line, pose, palette, solids);
  for (const auto& spring : pose.description().springs) {
    const auto from = pose.place(spring.from);
    const auto to = pose.place(spring.to);
    const auto radius_m = pose.picture().value(spring.radius);
    if (!from || !to || !radius_m) continue;
    solids.push_back(tube_of(coil(*from, *to, static_cast<float>(*radius_m), spring.turns), spring.colour,
                             palette, false));
  }
  for (std::size_t i = 0; i < trails.paths().size(); ++i) {
    const auto& trail = pose.description().trails[i];
    solids.push_back(tube_of(fading(trails.paths()[i], pose.picture().time_s, trail.seconds, trail_radius_m),
                             trail.colour, palette, true));
  }
  return solids;
}

}  // namespace physroom::render
