#pragma once

#include "client/render/palette.hpp"
#include "client/session/lens.hpp"
#include "client/ui/context.hpp"

namespace physroom::ui {

/// Draws a scene's arrows, labels and edge markers over its picture, in the canvas's window.
/// Markers keep to the right of `markers_from_x`.
void draw_captions(const Context& context, const session::Pose& pose, const session::Lens& lens,
                   const render::Palette& palette, float markers_from_x);

}  // namespace physroom::ui
