#pragma once

#include "server/connections/connection_table.hpp"
#include "server/school/school_class.hpp"

namespace physroom::server {

/// Brings the room up to date with its students' steps. Then it sends each viewer there that takes answers
/// whatever it lacks of the worksheet, and of its own student's work.
void send_work_updates(Room& room, const Workbook& book, ConnectionTable& connections);

}  // namespace physroom::server
