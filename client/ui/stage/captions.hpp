#pragma once

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// Draws a scene's labels and edge markers over its picture, in the canvas's window.
void draw_captions(const FrameContext& context, const session::Pose& pose,
                   const session::Projection& projection, LabelLayout& layout);

}  // namespace physroom::ui
