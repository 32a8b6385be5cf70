#pragma once

#include "client/net/destination.hpp"

namespace physroom::ctl {

/// Prints the server's status as JSON.
void print_status(const net::Destination& server);

}  // namespace physroom::ctl
