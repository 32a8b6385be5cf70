#pragma once

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

struct Shown {
  bool roster = false;
  bool panel = true;
  bool link = false;
};

/// The menu of scenes, the state of the link, and the buttons that hide things. True if Leave was pressed.
bool draw_top_bar(const FrameContext& context, const Rect& area, Shown& shown);

}  // namespace physroom::ui
