#pragma once

#include "server/rooms/switchboard.hpp"
#include "server/rooms/tick_schedule.hpp"

namespace physroom::rooms {

/// What each message takes to pay off, at the limit on their rate.
constexpr Duration message_cost = cost_of(1, protocol::max_messages_per_second);

/// Takes in keys, camera and acknowledgements that came over TCP, from a viewer that is on a connection.
void receive_input(Viewer& viewer, const protocol::Input& input, const TickSchedule& schedule, Instant now);

/// A datagram that is wrong in any way gets no answer: its sender's address may be forged.
void receive_datagram(const Peer& peer, ByteView datagram, Switchboard& board, const TickSchedule& schedule,
                      Instant now);

}  // namespace physroom::rooms
