#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>

namespace physroom::scenes {

/// What a reading is made from a true value with.
struct Sensor {
  /// The standard deviation: in the readout's unit, or as a share of its value.
  double noise = 0;
  bool is_relative = false;
  /// 0 for no rounding.
  double resolution = 0;
  bool operator==(const Sensor&) const = default;
};

/// What a lesson lets students read of one scene. A readout goes by its column's name.
struct ReadoutPolicy {
  /// An arrow has no name, so it is treated as the most guarded readout of its kind of quantity is.
  enum class Arrows : std::uint8_t { shown, without_numbers, hidden };

  bool hides(const std::string& readout) const {
    return !readout.empty() && listed.contains(readout) != lists_shown;
  }
  bool operator==(const ReadoutPolicy&) const = default;

  /// The hidden readouts, or the only ones that are shown.
  std::set<std::string> listed;
  bool lists_shown = false;
  std::map<std::string, Sensor> sensors;
  Arrows velocities = Arrows::shown;
  Arrows forces = Arrows::shown;
  Arrows net_forces = Arrows::shown;
  /// A time is hidden or has a sensor. A run may stop at that time, so students' rows lack the scene's clock.
  bool guards_time = false;
};

}  // namespace physroom::scenes
