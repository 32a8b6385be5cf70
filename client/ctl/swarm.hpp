#pragma once

#include "client/net/destination.hpp"
#include "client/session/session.hpp"

namespace physroom::ctl {

struct SwarmScript {
  int clients = 1;
  double duration_s = 10;
};

/// Joins many students on one thread, and prints how they fared. Throws afterwards if any was not joined.
void swarm(const net::Destination& server, const session::Join& join, const SwarmScript& script);

}  // namespace physroom::ctl
