#pragma once

#include "server/scenes/files/names.hpp"

namespace physroom::scene_files {

// Each throws a Mistake.

SettingEntry read_setting(const std::string& name, const toml::node& node, SceneFile& file);
/// The rest of the file must have been read, since the scene is built with the preset's values.
PresetEntry read_preset(const std::string& name, const toml::node& node, const SceneFile& file);

}  // namespace physroom::scene_files
