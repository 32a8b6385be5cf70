#pragma once

#include <vector>

#include "common/address.hpp"

namespace physroom::net {

/// The addresses at which students can reach a server that is bound to this one. For a wildcard they
/// are the machine's own, IPv4 first, and loopback only if it has no other.
std::vector<Address> usable_addresses(const Address& bound);

}  // namespace physroom::net
