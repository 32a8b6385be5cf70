#pragma once

#include "client/render/palette.hpp"
#include "client/session/projection.hpp"
#include "client/ui/widgets/frame_context.hpp"

namespace physroom::ui {

struct ArrowsShown {
  bool velocity = false;
  bool force = false;
  /// Of the forces.
  bool components = false;
};

/// Draws them over the picture, with those that a scene always shows.
void draw_arrows(const FrameContext& context, const session::Pose& pose,
                 const session::Projection& projection, const render::Palette& palette, ArrowsShown shown);

}  // namespace physroom::ui
