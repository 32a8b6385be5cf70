#include "server/scenes/apparatus/drawing.hpp"

#include "server/physics/angles.hpp"

namespace physroom::scene_files {

protocol::Anchor Drawing::anchor(const mechanics::Anchor& point) const {
  return {point.body == mechanics::world ? protocol::no_index : bodies[point.body].carrier,
          this->point(point.offset)};
}

scenes::Names Drawing::names_of(SettingSet settings) const {
  scenes::Names names;
  for (std::size_t i = 0; i < file.settings.size(); ++i) {
    if (settings[i]) names.push_back(file.settings[i].setting.name);
  }
  return names;
}

protocol::Index Drawing::add_turned(protocol::Body body, protocol::Quantity angle_deg) const {
  body.axis = {0, 0, 1};
  body.angle_deg = angle_deg;
  return model.body(body);
}

void Drawing::add_disc(const protocol::Anchor& at, protocol::Quantity radius, protocol::Quantity thickness,
                       std::uint32_t colour) const {
  model.body({.shape = protocol::Shape::disc,
              .at = at,
              .axis = {1, 0, 0},
              .angle_deg = 90,
              .size = {radius, thickness},
              .colour = colour});
}

void Drawing::add_ring(protocol::Index centre, protocol::Quantity radius, protocol::Quantity thickness,
                       std::uint32_t colour) const {
  constexpr int sides = 48;
  protocol::Line ring{.radius = thickness, .colour = colour};
  for (int i = 0; i <= sides; ++i) {
    const double angle = physics::turn_rad * i / sides;
    ring.through.push_back({centre, {radius * std::cos(angle), radius * std::sin(angle), 0}});
  }
  model.description.lines.push_back(std::move(ring));
}

// The rail is below a track that runs across the picture, and outside a circle.
double rail_offset(const Drawing& drawing, int track) {
  const auto& system = drawing.run.system();
  const auto& curve = system.tracks[track].curve;
  double drop = 0.02 * drawing.preview.size;
  for (const auto& body : system.bodies) {
    if (body.kind == mechanics::Body::Kind::cart && body.track == track)
      drop = std::max(drop, std::min(0.34 * body.length, 0.12 * drawing.preview.size));
  }
  return curve.is_closed() || curve.at(0).tangent.x > -1e-9 ? -drop : drop;
}

}  // namespace physroom::scene_files
