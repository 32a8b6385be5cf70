#pragma once

#include <functional>
#include <optional>

#include "common/address.hpp"
#include "common/net/tls.hpp"
#include "server/rooms/lab.hpp"

namespace physroom::net {

struct ListenOn {
  /// With none, every address, IPv4 and IPv6.
  std::optional<std::string> host;
  /// For TCP and UDP alike. 0 picks a free one.
  std::uint16_t port = default_port;
  Tls tls;
};

/// Serves a lab on one thread until SIGINT or SIGTERM. `listening` is told the address once it is bound.
void serve(const ListenOn& where, rooms::LabConfig config,
           const std::function<void(const Address&)>& listening);

}  // namespace physroom::net
