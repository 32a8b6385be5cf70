#pragma once

#include "server/scenes/apparatus/drawing.hpp"

namespace physroom::scene_files {

/// Each body's velocity and its free-body diagram. The bodies must have been drawn.
void draw_diagrams(const Drawing& drawing);

}  // namespace physroom::scene_files
