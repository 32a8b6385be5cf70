#pragma once

#include "client/net/client.hpp"

namespace physroom::ctl {

/// Blocks until the room and its scene are known. Throws with the cause if they never will be.
session::RoomState await_welcome(net::Client& client, const Address& address);

/// Joins, makes one request, and leaves. Prints what changed, or throws the refusal.
void request_once(const net::Destination& server, session::Join join, protocol::Request request);

}  // namespace physroom::ctl
