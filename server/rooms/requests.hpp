#pragma once

#include "server/rooms/verdict.hpp"
#include "server/rooms/viewer.hpp"

namespace physroom::rooms {

/// Does what a viewer asks in its room if it has the right, and otherwise changes nothing.
/// `step_s` is the length of a tick.
Verdict<> perform(Viewer& viewer, const protocol::Request& request, double step_s);

}  // namespace physroom::rooms
