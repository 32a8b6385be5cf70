#pragma once

#include "server/rooms/tick_schedule.hpp"
#include "server/rooms/viewer.hpp"

namespace physroom::rooms {

/// Sends the roster, briefing, table news, description and values, where they have changed since this viewer
/// was last told. However many changes fall between two calls, each goes out once. Gives the bytes sent.
std::size_t send_news(Viewer& viewer, Outlet& outlet);

/// A viewer's part of a tick: the news, unless there has been too much of late, and unless the viewer lags,
/// its own frame, the shared snapshot and its ration of particles.
void broadcast_to(Viewer& viewer, const TickSchedule& schedule, Instant now, Outlet& outlet);

}  // namespace physroom::rooms
