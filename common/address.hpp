#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace physroom {

constexpr std::uint16_t default_port = 7400;

struct Address {
  std::string host;
  std::uint16_t port = default_port;
  bool operator==(const Address&) const = default;
};

/// Reads HOST, HOST:PORT, [IPV6]:PORT or a bare IPv6 address.
Result<Address> parse_address(std::string_view text, std::uint16_t port_if_none = default_port);

/// HOST:PORT or [IPV6]:PORT.
std::string to_string(const Address& address);

/// Whether an IP address, as the system writes it, leads only to this computer.
inline bool is_loopback(std::string_view host) { return host.starts_with("127.") || host == "::1"; }

}  // namespace physroom
