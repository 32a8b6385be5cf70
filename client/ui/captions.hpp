#pragma once

#include "client/session/lens.hpp"
#include "client/ui/context.hpp"

namespace physroom::ui {

/// So short a canvas has no room for the help, or for the names on labels.
bool is_cramped(const session::Rect& canvas);

/// Draws a scene's labels and edge markers over its picture, in the canvas's window.
/// Markers keep to the right of `markers_from_x`.
void draw_captions(const Context& context, const session::Pose& pose, const session::Lens& lens,
                   float markers_from_x);

}  // namespace physroom::ui
