#pragma once

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// Who is in the room, with a button to follow each one's camera.
void draw_roster(const FrameContext& context, const Rect& area);

}  // namespace physroom::ui
