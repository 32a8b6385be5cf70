#pragma once

#include "client/render/palette.hpp"
#include "client/session/projection.hpp"
#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

struct ArrowsShown {
  bool velocity = false;
  bool force = false;
  /// Of the forces.
  bool components = false;
};

/// Words that are drawn once all that they must keep clear of has been.
struct Tag {
  vec2 at;
  vec2 direction;
  std::string words;
  ImU32 ink;
};

/// Draws them over the picture, with those that a scene always shows.
std::vector<Tag> draw_arrows(const FrameContext& context, const session::Pose& pose,
                             const session::Projection& projection, const render::Palette& palette,
                             ArrowsShown shown, LabelLayout& layout);

}  // namespace physroom::ui
