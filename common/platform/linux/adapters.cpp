#include "common/platform/adapters.hpp"

#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include <array>
#include <filesystem>
#include <fstream>
#include <memory>
#include <set>
#include <sstream>

namespace physroom {
namespace {

/// Each line of the kernel's table begins with an adapter, a destination, and a gateway or else zeros.
std::set<std::string> adapters_with_gateways() {
  std::set<std::string> names;
  std::ifstream table("/proc/net/route");
  for (std::string line; std::getline(table, line);) {
    std::string name;
    std::string destination;
    std::string gateway;
    std::istringstream(line) >> name >> destination >> gateway;
    if (gateway != "00000000") names.insert(name);
  }
  return names;
}

AdapterAddress::Kind kind_of(const std::string& name, unsigned flags) {
  using enum AdapterAddress::Kind;
  const auto folder = std::filesystem::path("/sys/class/net") / name;
  std::error_code absent;
  if ((flags & IFF_POINTOPOINT) != 0 || exists(folder / "tun_flags", absent)) return tunnel;
  return exists(folder / "device", absent) ? hardware : software;
}

}  // namespace

std::vector<AdapterAddress> adapter_addresses() {
  ifaddrs* first = nullptr;
  getifaddrs(&first);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
  const auto with_gateways = adapters_with_gateways();
  std::vector<AdapterAddress> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool is_live = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    std::array<char, NI_MAXHOST> host{};
    if (!is_live || each->ifa_addr == nullptr ||
        getnameinfo(each->ifa_addr, sizeof(sockaddr_in6), host.data(), host.size(), nullptr, 0,
                    NI_NUMERICHOST) != 0)
      continue;
    const std::string label = each->ifa_name;
    const auto name = label.substr(0, label.find(':'));  // eth0:1 is a second address of eth0
    found.push_back({host.data(), kind_of(name, each->ifa_flags), with_gateways.contains(name)});
  }
  return found;
}

}  // namespace physroom
