#pragma once

#include "client/render/palette.hpp"
#include "client/session/lens.hpp"
#include "client/ui/context.hpp"

namespace physroom::ui {

struct ArrowsShown {
  bool velocity = false;
  bool force = false;
};

/// Draws them over the picture, with those that a scene always shows.
void draw_arrows(const Context& context, const session::Pose& pose, const session::Lens& lens,
                 const render::Palette& palette, ArrowsShown shown);

}  // namespace physroom::ui
