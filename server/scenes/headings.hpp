#pragma once

#include "server/scenes/scene_run.hpp"

namespace physroom::scenes {

/// A start condition such as `angle` would pass for the readout, so it becomes start_angle_deg.
std::string column_for(const protocol::Setting& setting, const protocol::Description& scene);

/// What people call each column that a row of the scene can have now.
std::vector<protocol::Heading> headings_of(const SceneRun& run);

}  // namespace physroom::scenes
