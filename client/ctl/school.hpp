#pragma once

// Each joins, prints JSON, and leaves.

#include "client/net/client.hpp"

namespace physroom::ctl {

void print_classes(const net::Destination& server, const session::Join& join);
void print_teachers(const net::Destination& server, const session::Join& join);
void print_students(const net::Destination& server, const session::Join& join);

/// Gives an order that makes a key or a code, and prints that under the name `secret`.
void print_issued(const net::Destination& server, const session::Join& join, const protocol::Order& order,
                  const char* secret);

}  // namespace physroom::ctl
