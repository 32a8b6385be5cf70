#pragma once

#include "server/scenes/files/names.hpp"

namespace physroom::scene_files {

// Each throws a Mistake.

/// Reads the settings, the parts and the numbers at the top, and builds nothing.
void read_apparatus(const toml::table& root, SceneFile& file);
/// All that parse() does.
void read_scene(const toml::table& root, SceneFile& file);

}  // namespace physroom::scene_files
