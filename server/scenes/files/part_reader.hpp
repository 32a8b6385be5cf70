#pragma once

#include "server/scenes/files/names.hpp"

namespace physroom::scene_files {

/// Reads the file's [parts], by their formats. Throws a Mistake.
void read_parts(const toml::node& table, SceneFile& file);
/// The `view` at the top of the file: two corners.
Field read_view(const toml::node& node, SceneFile& file);

}  // namespace physroom::scene_files
