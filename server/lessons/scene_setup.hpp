#pragma once

#include <memory>

#include "server/lessons/unknown.hpp"
#include "server/scenes/readout_policy.hpp"
#include "server/scenes/settings.hpp"

namespace physroom::lessons {

/// How a lesson has one scene set up, from some step onwards.
struct SceneSetup {
  /// An unknown has a value here too, which each room replaces with its own.
  scenes::SettingsPolicy settings;
  std::vector<Unknown> unknowns;
  /// Null if students read everything as it is.
  std::shared_ptr<const scenes::ReadoutPolicy> readouts;
  protocol::TableLayout table;
};

}  // namespace physroom::lessons
