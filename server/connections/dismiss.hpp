#pragma once

#include "server/connections/connection_table.hpp"
#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Sends a Farewell and closes the connection. A student who was on it keeps their seat, as after a lost one.
void dismiss(Connection& connection, const Denial& denial, ConnectionTable& connections,
             RoomRegistry& registry, Instant now);

}  // namespace physroom::server
