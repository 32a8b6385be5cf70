#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace physroom {

/// One address of one of this computer's network adapters.
struct AdapterAddress {
  enum class Kind : std::uint8_t {
    /// Ethernet or Wi-Fi.
    hardware,
    /// A bridge or a virtual machine's switch.
    software,
    /// A VPN, or another link with one far end.
    tunnel,
  };

  /// IPv4 or IPv6, as text.
  std::string host;
  Kind kind = Kind::hardware;
  /// Whether the adapter leads to a router, as a school's network does and a virtual machine's does not.
  bool has_gateway = false;
};

/// Of the adapters that are connected, but for loopback. It can take a tenth of a second.
std::vector<AdapterAddress> adapter_addresses();

}  // namespace physroom
