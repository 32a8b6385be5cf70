#pragma once

#include "common/address.hpp"

namespace physroom::ctl {

/// Prints the server's status as JSON.
void print_status(const Address& address);

}  // namespace physroom::ctl
