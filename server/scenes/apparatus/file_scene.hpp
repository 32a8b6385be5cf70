#pragma once

#include "common/text_file.hpp"
#include "server/scenes/scene_library.hpp"

namespace physroom::scene_files {

/// A scene file as a scene, which is named as the file is, without its ending. A refusal is "FILE:LINE:
/// cause".
///
/// The first instance that is made runs the scene for a moment, to frame it. All instances share their
/// formulas, so they are for one thread at a time.
Result<scenes::SceneDefinition> define(const TextFile& text);

Result<scenes::SceneDefinition> load(const std::string& path);

}  // namespace physroom::scene_files
