#pragma once

#include "server/scenes/files/run.hpp"
#include "server/scenes/side_view.hpp"

namespace physroom::scene_files {

/// How far behind its ball a launcher's wheel is drawn, and that wheel's radius, in the ball's radii.
constexpr double launcher_length = 4.2;
constexpr double launcher_wheel = 1.6;

/// An upright rectangle. It starts with nothing in it.
struct Bounds {
  mechanics::Vec2 low{HUGE_VAL};
  mechanics::Vec2 high{-HUGE_VAL};

  void add(mechanics::Vec2 point, double radius = 0);
  void add(const Bounds& other);
  mechanics::Vec2 size() const { return high - low; }
  double longest_side() const { return std::max(size().x, size().y); }
};

/// What a scene does in its first seconds, with its settings at their defaults. No room's values go into it,
/// so it gives away none that is hidden.
struct Preview {
  explicit Preview(const SceneFile& file);

  Bounds motion;
  /// Half the height of the first view.
  double size = 1;
  /// The size of a usual force, and the highest speed. Each is above 0.
  double force = 1;
  double speed = 1;
};

/// Chooses what is in view: the scene's own `view`, or else the apparatus and the previewed motion, and then
/// wherever the bodies go.
class Framing {
 public:
  Framing(const SceneFile& file, const Bounds& motion, const Built& built);

  void follow(const mechanics::System& system, const mechanics::State& state);
  const scenes::Extent& extent() const { return extent_; }

 private:
  void fit();

  bool has_cards_;
  bool is_fixed_;
  Bounds bounds_;
  /// A body that flies further than this is not followed.
  Bounds furthest_;
  scenes::Extent extent_;
};

}  // namespace physroom::scene_files
