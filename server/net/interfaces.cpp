#include "server/net/interfaces.hpp"

#include <algorithm>
#include <asio/ip/host_name.hpp>
#include <map>
#include <tuple>

namespace physroom::net {
namespace {

bool is_everywhere(const Address& bound) { return bound.host == "::" || bound.host == "0.0.0.0"; }

bool is_v6(const AdapterAddress& address) { return address.host.find(':') != std::string::npos; }

/// Such an address needs an adapter's name after it, which differs on each machine.
bool is_link_local_v6(const AdapterAddress& address) { return address.host.starts_with("fe80:"); }

/// Lower is likelier. Students are on the network of the Ethernet or the Wi-Fi. A bridge can have taken over
/// that adapter's address, and then has its gateway too. An address in 169.254 is one that no router gave
/// out.
auto rank_of(const AdapterAddress& address) {
  using enum AdapterAddress::Kind;
  return std::tuple(address.kind == tunnel, address.host.starts_with("169.254."), is_v6(address),
                    address.kind != hardware, !address.has_gateway);
}

}  // namespace

bool is_on_a_network(const std::vector<AdapterAddress>& adapters) {
  return std::ranges::any_of(adapters, [](const AdapterAddress& each) {
    using enum AdapterAddress::Kind;
    return !is_link_local_v6(each) && (each.kind == hardware || (each.kind == software && each.has_gateway));
  });
}

std::optional<std::string> host_name(const Address& bound) {
  asio::error_code unknown;
  const auto name = asio::ip::host_name(unknown);
  if (!is_everywhere(bound) || name.empty() || name.starts_with("localhost")) return std::nullopt;
  return name.find('.') == std::string::npos ? name + ".local" : name;
}

std::vector<Address> usable_addresses(const Address& bound, const std::vector<AdapterAddress>& adapters) {
  if (!is_everywhere(bound)) return {bound};
  std::multimap<decltype(rank_of({})), std::string> ranked;
  for (const auto& each : adapters) {
    if (!is_v6(each) || (bound.host == "::" && !is_link_local_v6(each)))
      ranked.emplace(rank_of(each), each.host);
  }
  std::vector<Address> found;
  found.reserve(ranked.size());
  for (const auto& [rank, host] : ranked) found.push_back({host, bound.port});
  if (found.empty()) found.push_back({"127.0.0.1", bound.port});
  return found;
}

}  // namespace physroom::net
