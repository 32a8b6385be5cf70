#include "server/connections/dismiss.hpp"

#include <spdlog/spdlog.h>

namespace physroom::server {

void dismiss(Connection& connection, const Denial& denial, ConnectionTable& connections,
             RoomRegistry& registry, Instant now) {
  spdlog::info("closed the connection from {}: {}", connection.host, denial.why);
  connections.send_message(connection, farewell(denial));
  if (auto* participant = connections.hang_up(connection)) registry.lose(*participant, now);
}

}  // namespace physroom::server
