#pragma once

#include <optional>
#include <vector>

#include "common/address.hpp"
#include "common/platform/adapters.hpp"

namespace physroom::net {

/// The addresses at which students can reach a server that is bound to this one, the likeliest first. For a
/// wildcard they are the adapters', and loopback only if there is no other.
std::vector<Address> usable_addresses(const Address& bound, const std::vector<AdapterAddress>& adapters);

/// Whether any of them is on a network that students could share. Virtual adapters stay up with the Wi-Fi
/// off.
bool is_on_a_network(const std::vector<AdapterAddress>& adapters);

/// This machine's name, or its name under multicast DNS if it has no domain. Nothing if the server listens on
/// one address alone, to which the name may not lead.
std::optional<std::string> host_name(const Address& bound);

}  // namespace physroom::net
