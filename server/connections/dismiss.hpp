#pragma once

#include "server/connections/connection_table.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

/// Sends a Farewell and closes the connection. A student who was on it keeps their seat, as after a lost one.
void dismiss(Connection& connection, const protocol::Farewell& why, ConnectionTable& connections,
             School& school, Instant now);

/// Removes someone from their class, with a Farewell if they are connected. No seat is kept.
void expel(Participant& participant, const Denial& why, ConnectionTable& connections, School& school,
           Instant now);

}  // namespace physroom::server
