#pragma once

// Draws a scene file's parts as apparatus, from the shapes that viewers know.

#include "server/scenes/apparatus/framing.hpp"
#include "server/scenes/apparatus/layout.hpp"
#include "server/scenes/files/dependencies.hpp"

namespace physroom::scene_files {

/// A body, as it has been drawn.
struct DrawnBody {
  const PartEntry* part = nullptr;
  /// At its centre. It turns with the body, or for a cart with the track.
  protocol::Index frame = protocol::no_index;
  /// What its anchors' offsets are in the axes of. A cart's do not turn.
  protocol::Index carrier = protocol::no_index;
  protocol::Point velocity;
  /// What covers it, from its centre.
  protocol::Quantity reach;
  std::uint32_t colour = 0;
};

/// What the functions that draw share. Only `run`, `framing` and `layout` outlive them, so a probe may use no
/// other.
struct Drawing {
  scenes::SceneModel& model;
  const SceneFile& file;
  const Restatements& restatements;
  const Run& run;
  const Framing& framing;
  Layout& layout;
  const Preview& preview;
  /// So many bodies, from the first, get details and arrows. A description has no room for those of a
  /// hundred.
  std::size_t detailed;
  scenes::SideView view;
  std::vector<DrawnBody> bodies;

  protocol::Quantity number(double value) const { return layout.number(model, value); }
  protocol::Point point(mechanics::Vec2 place, protocol::Quantity z = 0) const {
    return {number(place.x), number(place.y), z};
  }
  /// The bodies must have been drawn.
  protocol::Anchor anchor(const mechanics::Anchor& point) const;
  scenes::Names names_of(SettingSet settings) const;
  /// Turned about z.
  protocol::Index add_turned(protocol::Body body, protocol::Quantity angle_deg) const;
  /// A disc that faces the viewer.
  void add_disc(const protocol::Anchor& at, protocol::Quantity radius, protocol::Quantity thickness,
                std::uint32_t colour) const;
  void add_ring(protocol::Index centre, protocol::Quantity radius, protocol::Quantity thickness,
                std::uint32_t colour) const;
};

/// How far the top of a track's rail is from its line, where the carts' centres are. It is positive to the
/// left.
double rail_offset(const Drawing& drawing, int track);

void draw_bodies(Drawing& drawing);
/// Tracks, surfaces, launchers and light gates.
void draw_fixtures(const Drawing& drawing);
/// Pins, rods, ropes and springs.
void draw_links(const Drawing& drawing);

}  // namespace physroom::scene_files
