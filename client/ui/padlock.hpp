#pragma once

#include "client/ui/context.hpp"
#include "client/ui/widgets.hpp"

namespace physroom::ui {

/// Shows whether a setting is open, locked or hidden. For the teacher it opens a menu of the three.
void draw_padlock(const Context& context, const protocol::Setting& setting, bool all_rooms);

}  // namespace physroom::ui
