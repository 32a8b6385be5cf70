#include "server/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <array>
#include <memory>

namespace physroom::net {
namespace {

/// Null for a link-local IPv6 address, which needs an interface name that differs on each machine.
const void* routable_address(const sockaddr& address) {
  if (address.sa_family == AF_INET) return &reinterpret_cast<const sockaddr_in&>(address).sin_addr;
  const auto* v6 = &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  return IN6_IS_ADDR_LINKLOCAL(v6) ? nullptr : v6;
}

}  // namespace

std::vector<Address> usable_addresses(const Address& bound) {
  if (bound.host != "::" && bound.host != "0.0.0.0") return {bound};
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);

  std::vector<Address> found;
  for (const int family : {AF_INET, AF_INET6}) {
    if (family == AF_INET6 && bound.host != "::") break;
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
      const bool is_live = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
      if (!is_live || each->ifa_addr == nullptr || each->ifa_addr->sa_family != family) continue;
      std::array<char, INET6_ADDRSTRLEN> text{};
      if (const void* address = routable_address(*each->ifa_addr)) {
        found.push_back({inet_ntop(family, address, text.data(), text.size()), bound.port});
      }
    }
  }
  if (found.empty()) found.push_back({"127.0.0.1", bound.port});
  return found;
}

}  // namespace physroom::net
