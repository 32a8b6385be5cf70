#include "server/net/interfaces.hpp"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

#include <array>
#include <memory>

namespace physroom::net {
namespace {

bool is_everywhere(const Address& bound) { return bound.host == "::" || bound.host == "0.0.0.0"; }

/// Null for a link-local IPv6 address, which needs an interface name that differs on each machine.
const void* routable_address(const sockaddr& address) {
  if (address.sa_family == AF_INET) return &reinterpret_cast<const sockaddr_in&>(address).sin_addr;
  const auto* v6 = &reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
  return IN6_IS_ADDR_LINKLOCAL(v6) ? nullptr : v6;
}

}  // namespace

std::optional<std::string> host_name(const Address& bound) {
  std::array<char, 256> text{};
  if (!is_everywhere(bound) || gethostname(text.data(), text.size() - 1) != 0) return std::nullopt;
  const std::string name = text.data();
  if (name.empty() || name.starts_with("localhost")) return std::nullopt;
  return name.find('.') == std::string::npos ? name + ".local" : name;
}

std::vector<Address> usable_addresses(const Address& bound) {
  if (!is_everywhere(bound)) return {bound};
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
