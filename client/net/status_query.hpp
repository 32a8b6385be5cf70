#pragma once

#include "client/net/destination.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom::net {

/// Asks a server how it is, without joining it. Blocks for a few seconds at most.
Result<protocol::Status> query_status(const Destination& server);

}  // namespace physroom::net
