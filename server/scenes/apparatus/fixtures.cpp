// What stays where it is: tracks, surfaces, launchers and light gates.

#include "server/physics/angles.hpp"
#include "server/scenes/apparatus/drawing.hpp"

namespace physroom::scene_files {
namespace {

using mechanics::Vec2;
using protocol::Shape;

constexpr std::uint32_t rail_colour = 0xA9B6CC;

double degrees_toward(Vec2 way) { return physics::degrees(std::atan2(way.y, way.x)); }

void draw_track(const Drawing& drawing, const PartEntry& part) {
  constexpr std::size_t most_samples = 120;
  const auto& curve = drawing.run.system().tracks[part.index].curve;
  const auto colour = part.code("colour", rail_colour);
  const double thickness = 0.011 * drawing.preview.size;
  const double top = rail_offset(drawing, part.index);
  const double offset = top + std::copysign(thickness, top);
  if (curve.is_closed()) {
    const auto [lowest, tangent, curvature, stretch] = curve.at(0);
    const auto centre =
        drawing.model.body({.at = {.offset = drawing.point(lowest + Vec2(0, 1 / curvature))}});
    return drawing.add_ring(centre, drawing.number(1 / curvature - offset), thickness, colour);
  }

  const std::size_t samples = curve.pieces() == 1 ? 1 : std::min(12 * curve.pieces(), most_samples);
  protocol::Line rail{.radius = thickness, .colour = colour};
  for (std::size_t i = 0; i <= samples; ++i) {
    const auto place =
        curve.at(curve.last_parameter() * static_cast<double>(i) / static_cast<double>(samples));
    const Vec2 at = place.point + offset * mechanics::left_of(place.tangent);
    rail.through.push_back({.offset = samples == 1 ? drawing.point(at)
                                                   : protocol::Point{drawing.layout.constant(at.x),
                                                                     drawing.layout.constant(at.y), 0}});
    if (i != 0 && i != samples) continue;
    const auto end =
        drawing.add_turned({.at = rail.through.back()}, drawing.number(degrees_toward(place.tangent)));
    const auto height = drawing.number(std::abs(offset) * 0.7);
    drawing.model.body({.shape = Shape::box,
                        .at = {end, {i == 0 ? -thickness : thickness, drawing.number(-offset * 0.5), 0}},
                        .turns_with_parent = true,
                        .size = {thickness, height, 2 * thickness},
                        .colour = colour});
  }
  drawing.model.description.lines.push_back(std::move(rail));
}

void draw_surface(const Drawing& drawing, const PartEntry& part) {
  const auto& system = drawing.run.system();
  const auto& surface = system.surfaces[part.index];
  const auto colour = part.code("colour", rail_colour);
  const auto thickness = drawing.view.size * 0.007;
  if (!surface.corners.empty()) {
    protocol::Line wall{.radius = thickness, .colour = colour};
    for (const auto& corner : surface.corners) wall.through.push_back({.offset = drawing.point(corner)});
    return drawing.model.description.lines.push_back(std::move(wall));
  }
  const bool is_hollow = std::ranges::any_of(system.bodies, [&](const auto& body) {
    return glm::distance(body.at, surface.centre) < surface.radius;
  });
  const protocol::Anchor centre{.offset = drawing.point(surface.centre)};
  const auto radius = drawing.number(surface.radius);
  if (drawing.layout.constant(is_hollow ? 1 : 0) == 0)
    return drawing.add_disc(centre, radius, thickness * 4, colour);
  drawing.add_ring(drawing.model.body({.at = centre}), radius, thickness, colour);
}

// The ball starts at the muzzle, and the barrel lies behind it.
void draw_launcher(const Drawing& drawing, const PartEntry& part) {
  const auto& launcher = drawing.run.built().launchers[part.index];
  const auto& ball = drawing.run.system().bodies[launcher.ball];
  const auto bore = drawing.number(std::max(ball.radius, 0.02 * drawing.preview.size));
  const auto muzzle = drawing.add_turned({.at = {.offset = drawing.point(ball.at)}},
                                         drawing.number(physics::degrees(launcher.angle) - 90));
  const auto add = [&](double from, double radius, double length, std::uint32_t colour) {
    drawing.model.body({.shape = Shape::rod,
                        .at = {muzzle, {0, bore * -from, 0}},
                        .turns_with_parent = true,
                        .size = {bore * radius, bore * length},
                        .colour = colour});
  };
  add(0.2, 1.1, 4.4, 0xB9C4D8);
  add(0.1, 1.35, 0.9, drawing.bodies[launcher.ball].colour);
  drawing.add_disc({muzzle, {0, bore * -launcher_length, 0}}, bore * launcher_wheel, bore * 2.6, 0x5F6E88);
}

// A post stands behind the beam, with a lamp that is lit while the beam is broken.
void draw_gate(const Drawing& drawing, const PartEntry& part) {
  const auto& run = drawing.run;
  const auto& gate = run.built().gates[part.index];
  const double size = drawing.preview.size;
  double angle_deg = 0;
  double height = 0.12 * size;
  if (gate.track) {
    const auto& curve = run.system().tracks[*gate.track].curve;
    const double offset = rail_offset(drawing, *gate.track);
    angle_deg = degrees_toward(curve.at(curve.parameter_at(gate.distance)).tangent) + (offset < 0 ? 0 : 180);
    height = std::max(height, 1.8 * std::abs(offset));
  } else {
    angle_deg = -90;
  }
  const auto beam = drawing.add_turned({.at = {.offset = drawing.point(gate.at)}}, drawing.number(angle_deg));
  const auto reach = drawing.number(height);
  const auto add_box = [&](const protocol::Point& offset, const protocol::Point& half, std::uint32_t colour,
                           std::optional<protocol::Quantity> intensity = {}) {
    drawing.model.body({.shape = Shape::box,
                        .at = {beam, offset},
                        .turns_with_parent = true,
                        .size = half,
                        .colour = colour,
                        .intensity = intensity});
  };
  const auto lamp = drawing.model.channel({.stepped = true}, [&run, index = part.index] {
    return run.gate(index).value(Property::gate_blocked);
  });
  add_box({0, reach * 0.25, -0.035 * size}, {0.011 * size, reach * 0.75, 0.005 * size}, 0xB9C4D8);
  add_box({0, reach, 0}, {0.04 * size, 0.024 * size, 0.04 * size}, 0x2B3648);
  add_box({0, reach, 0.04 * size}, {0.028 * size, 0.013 * size, 0.004 * size}, 0xFF2B2B, lamp);
  drawing.model.body({.shape = Shape::sphere,
                      .at = {beam, {0, 0, -0.028 * size}},
                      .size = {0.015 * size},
                      .colour = 0xFF2B2B});
}

}  // namespace

void draw_fixtures(const Drawing& drawing) {
  for (const auto& part : drawing.file.parts) {
    const auto type = part.format->type;
    if (type == PartType::track) draw_track(drawing, part);
    if (type == PartType::surface) draw_surface(drawing, part);
    if (type == PartType::launcher) draw_launcher(drawing, part);
    if (type == PartType::gate) draw_gate(drawing, part);
  }
}

}  // namespace physroom::scene_files
