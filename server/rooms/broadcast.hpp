#pragma once

#include "server/rooms/tick_schedule.hpp"
#include "server/rooms/viewer.hpp"

namespace physroom::rooms {

/// Sends the roster, description and values, where they have changed since this viewer was last told.
/// However many changes fall between two calls, each goes out once.
void send_news(Viewer& viewer, Outlet& outlet);

/// Sends the viewer's own frame, the tick's shared snapshot and its ration of particles, unless it lags.
void send_snapshot(Viewer& viewer, const TickSchedule& schedule, Instant now, Outlet& outlet);

}  // namespace physroom::rooms
