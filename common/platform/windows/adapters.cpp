#include "common/platform/adapters.hpp"

#include "common/platform/windows/win32.hpp"
// Each needs those before it.
#include <ws2tcpip.h>
//
#include <iphlpapi.h>

#include <array>

namespace physroom {
namespace {

// Many VPNs and all of Hyper-V's switches call themselves Ethernet, but none claims to be hardware.
AdapterAddress::Kind kind_of(const IP_ADAPTER_ADDRESSES& adapter) {
  using enum AdapterAddress::Kind;
  if (adapter.IfType != IF_TYPE_ETHERNET_CSMACD && adapter.IfType != IF_TYPE_IEEE80211) return tunnel;
  MIB_IF_ROW2 row{.InterfaceLuid = adapter.Luid};
  const bool is_hardware =
      GetIfEntry2(&row) == NO_ERROR && row.InterfaceAndOperStatusFlags.HardwareInterface != 0;
  return is_hardware ? hardware : software;
}

}  // namespace

std::vector<AdapterAddress> adapter_addresses() {
  constexpr ULONG flags =
      GAA_FLAG_INCLUDE_GATEWAYS | GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
  // The adapters point into the rest of this memory. A call that finds it too small says how much it needs.
  std::vector<IP_ADAPTER_ADDRESSES> memory;
  ULONG size = 16384;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  while (result == ERROR_BUFFER_OVERFLOW) {
    memory.resize(size / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    result = GetAdaptersAddresses(AF_UNSPEC, flags, nullptr, memory.data(), &size);
  }
  std::vector<AdapterAddress> found;
  for (auto* adapter = result == NO_ERROR ? memory.data() : nullptr; adapter != nullptr;
       adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* each = adapter->FirstUnicastAddress; each != nullptr; each = each->Next) {
      std::array<char, NI_MAXHOST> host{};
      if (each->DadState == IpDadStatePreferred &&
          getnameinfo(each->Address.lpSockaddr, each->Address.iSockaddrLength, host.data(), NI_MAXHOST,
                      nullptr, 0, NI_NUMERICHOST) == 0)
        found.push_back({host.data(), kind_of(*adapter), adapter->FirstGatewayAddress != nullptr});
    }
  }
  return found;
}

}  // namespace physroom
