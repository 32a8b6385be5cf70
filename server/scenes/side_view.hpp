#pragma once

// What the scenes in the x-y plane share in their descriptions.

#include <fmt/core.h>

#include <cmath>

#include "server/scenes/paint.hpp"
#include "server/scenes/scene_model.hpp"

namespace physroom::scenes {

/// The part of the plane that must be seen.
struct Extent {
  double left_m = 0;
  double right_m = 0;
  double bottom_m = 0;
  double top_m = 0;
};

struct SideView {
  protocol::Quantity centre_x;
  protocol::Quantity half_width;
  /// Half the height in view. Things with no true size are drawn in proportion to it.
  protocol::Quantity size;
  /// A joint at the middle of the board.
  protocol::Index board = protocol::no_index;
};

/// A flat view that fits the extent, and a squared board behind it that catches the shadows.
SideView describe_side_view(SceneModel& model, const std::function<Extent()>& extent, float grid_m = 0.1F);

struct Energies {
  double kinetic_joules = 0;
  double potential_joules = 0;
  double heat_joules = 0;
};

/// kinetic_J, potential_J, energy_J and heat_J. They reveal the settings that make up the `inertia`, and all
/// but the first reveal those of the `forces`. The heat also reveals the `losses`.
void describe_energies(SceneModel& model, const Names& inertia, const Names& forces,
                       const std::function<Energies()>& energies, const Names& losses = {});

/// A dragged value is rounded to what the readout shows, so that the one shown is the one used.
inline double rounded(double value, double steps_per_unit) {
  return std::round(value * steps_per_unit) / steps_per_unit + 0.0;
}

inline protocol::Assignment assign(std::string name, double value) {
  return {std::move(name), fmt::format("{}", value)};
}

}  // namespace physroom::scenes
