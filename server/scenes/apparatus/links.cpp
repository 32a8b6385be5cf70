// What joins bodies: pins, rods, ropes and springs.

#include "server/physics/mechanics/loads.hpp"
#include "server/scenes/apparatus/drawing.hpp"

namespace physroom::scene_files {
namespace {

using protocol::Shape;

/// The anchor, with a clamp if it is fixed.
protocol::Anchor draw_end(const Drawing& drawing, const mechanics::Anchor& end) {
  const auto anchor = drawing.anchor(end);
  if (end.body != mechanics::world) return anchor;
  const auto size = drawing.view.size;
  const auto clamp =
      drawing.model.body({.shape = Shape::sphere, .at = anchor, .size = {size * 0.013}, .colour = 0xDCE6F5});
  drawing.model.body({.shape = Shape::box,
                      .at = {clamp, {0, 0, size * -0.025}},
                      .size = {size * 0.03, size * 0.03, size * 0.02},
                      .colour = scenes::paint::steel});
  return {clamp};
}

void draw_pin(const Drawing& drawing, const PartEntry& part) {
  const auto& pin = drawing.run.system().pins[part.index];
  const auto size = drawing.view.size;
  const auto axle =
      drawing.model.body({.shape = Shape::sphere, .at = drawing.anchor(pin.second), .size = {size * 0.004}});
  drawing.add_disc({axle}, size * 0.014, size * 0.1, 0xDCE6F5);
  if (pin.second.body != mechanics::world) return;
  drawing.model.body({.shape = Shape::cone,
                      .at = {axle, {0, size * 0.02, size * -0.06}},
                      .size = {size * 0.06, size * 0.14},
                      .colour = scenes::paint::steel});
}

/// How far the middle of a span hangs below the straight line. A shallow parabola of that depth over a chord
/// c is longer than c by 8 depth² / 3c, and a rope that is all slack hangs down by half of its length.
double sag_of(const Run& run, std::size_t constraint) {
  const auto& shape = run.constraints().all[constraint].shape;
  const double slack = geometry_of(shape, run.state()).gap;
  const double chord = straight_part(std::get<mechanics::Span>(shape), run.state()).length;
  return slack > 1e-6 * chord ? std::sqrt(3 * chord * slack / 8 + slack * slack / 4) : 0;
}

void draw_rope(const Drawing& drawing, const PartEntry& part) {
  const auto& run = drawing.run;
  auto& model = drawing.model;
  const auto& path = run.system().ropes[part.index].path;
  for (std::size_t k = 1; k < path.size(); ++k) {
    const std::size_t constraint = run.constraints().rope_ends[part.index][0] + k - 1;
    const auto draw_node = [&](const mechanics::Rope::Node& node, double share) -> protocol::Anchor {
      if (node.turn == 0) return draw_end(drawing, node.anchor);
      const auto along = [&](int axis) {
        return model.measure([&run, constraint, share, axis] {
          const auto span =
              straight_part(std::get<mechanics::Span>(run.constraints().all[constraint].shape), run.state());
          return span.from[axis] + share * span.length * span.along[axis];
        });
      };
      return {.offset = {along(0), along(1), 0}};
    };
    model.description.lines.push_back({{draw_node(path[k - 1], 0), draw_node(path[k], 1)},
                                       drawing.view.size * 0.005,
                                       model.measure([&run, constraint] { return sag_of(run, constraint); }),
                                       part.code("colour", 0xF0DDB0)});
  }
}

// A spring that only pushes is a buffer. It stays at its first end, and is never longer than when it is
// relaxed.
void draw_spring(const Drawing& drawing, const PartEntry& part) {
  const auto& run = drawing.run;
  const auto& spring = run.system().springs[part.index];
  const auto from = draw_end(drawing, spring.from);
  auto to = draw_end(drawing, spring.to);
  if (spring.acts == mechanics::Spring::Acts::only_pushing &&
      !drawing.model.hides_any(drawing.names_of(drawing.restatements.of(Property::stretch, part)))) {
    const auto along = [&](int axis) {
      return drawing.model.measure([&run, index = part.index, axis] {
        const auto now = state_of(run.system().springs[index], run.state());
        return now.to.place[axis] - std::max(now.stretch, 0.0) * now.along[axis];
      });
    };
    to = {.offset = {along(0), along(1), 0}};
  }
  drawing.model.description.springs.push_back(
      {from, to, drawing.view.size * 0.032, 12, part.code("colour", scenes::paint::gold)});
}

}  // namespace

void draw_links(const Drawing& drawing) {
  for (const auto& part : drawing.file.parts) {
    const auto type = part.format->type;
    if (type == PartType::pin) draw_pin(drawing, part);
    if (type == PartType::rope) draw_rope(drawing, part);
    if (type == PartType::spring) draw_spring(drawing, part);
    if (type != PartType::rod) continue;
    const auto& rod = drawing.run.system().rods[part.index];
    drawing.model.description.lines.push_back(
        {.through = {draw_end(drawing, rod.from), draw_end(drawing, rod.to)},
         .radius = drawing.view.size * 0.007,
         .colour = part.code("colour", 0xDCE6F5)});
  }
}

}  // namespace physroom::scene_files
