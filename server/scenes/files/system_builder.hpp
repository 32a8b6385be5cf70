#pragma once

#include "server/physics/mechanics/system.hpp"
#include "server/scenes/files/scene_file.hpp"

namespace physroom::scene_files {

struct Launcher {
  int ball = 0;
  double speed = 0;
  double angle = 0;
  /// From 0 to 4. With none, it fires at the start. With one, its ball starts pinned.
  std::optional<int> key;

  mechanics::Vec2 velocity() const { return mechanics::turned({speed, 0}, angle); }
};

/// A light gate's beam, which runs across the plane. On a track the carts there break it, and elsewhere any
/// ball does.
struct Gate {
  std::optional<int> track;
  double distance = 0;
  mechanics::Vec2 at{0};
};

/// A scene file, worked out for some values of its settings.
struct Built {
  /// In SI.
  std::vector<double> settings;
  /// Its forces have their anchors, but nothing yet that gives their sizes.
  mechanics::System system;
  /// For each force: the key from 0 to 4 that it needs, if it needs one.
  std::vector<std::optional<int>> keys;
  std::vector<Launcher> launchers;
  std::vector<Gate> gates;
  /// Two opposite corners, or none.
  std::vector<mechanics::Vec2> view;
};

/// The settings are in their own units. Throws a Mistake.
Built build(const SceneFile& file, std::span<const double> settings);

/// For drawing a file that may have mistakes, at its default settings. `is_built` tells which parts it has.
Built build_what_can_be(const SceneFile& file, std::vector<bool>& is_built);

/// Where the point by which a body or a launcher is dragged would start. It builds no more than that takes.
mechanics::Vec2 grip_at_start(const SceneFile& file, std::span<const double> settings, const PartEntry& part);
/// A beam is dragged by its `to` end, unless only its `from` end has settings. This is 1 or -1 for those.
int grip_end(const PartEntry& beam, const SceneFile& file);

}  // namespace physroom::scene_files
