#pragma once

#include "client/ui/context.hpp"
#include "client/ui/widgets.hpp"

namespace physroom::ui {

struct Shown {
  bool roster = true;
  bool panel = true;
  bool link = false;
};

/// The menu of scenes, the state of the link, and the buttons that hide things. True if Leave was pressed.
bool draw_top_bar(const Context& context, const Rect& area, Shown& shown);

}  // namespace physroom::ui
