#pragma once

#include "server/scenes/files/scene_file.hpp"

namespace physroom::scene_files {

/// For one of the file's bodies. A ball or a cart with no colour and no seat takes the next of five.
std::uint32_t colour_of_body(const PartEntry& body, const SceneFile& file);

}  // namespace physroom::scene_files
