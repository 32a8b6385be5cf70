#include "server/connections/dismiss.hpp"

#include <spdlog/spdlog.h>

namespace physroom::server {

void dismiss(Connection& connection, const protocol::Farewell& why, ConnectionTable& connections,
             School& school, Instant now) {
  spdlog::info("closed the connection from {}: {}", connection.host, why.text);
  connections.send_message(connection, why);
  if (auto* participant = connections.hang_up(connection))
    school.class_of(*participant).registry().lose(*participant, now);
}

void expel(Participant& participant, const Denial& why, ConnectionTable& connections, School& school,
           Instant now) {
  if (const auto* presence = participant.presence()) {
    auto& connection = *connections.find(presence->connection);
    connections.send_message(connection, farewell(why));
    connections.hang_up(connection);
  }
  school.class_of(participant).registry().remove(participant, now);
}

}  // namespace physroom::server
