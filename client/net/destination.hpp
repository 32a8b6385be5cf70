#pragma once

#include "common/address.hpp"
#include "common/net/tls.hpp"

namespace physroom::net {

/// A server, and whom to trust if it is reached over TLS.
struct Destination {
  // Implicit, since an address alone is a server with no TLS.
  Destination(Address where, Tls trust = nullptr) : address(std::move(where)), tls(std::move(trust)) {}

  Address address;
  Tls tls;
};

}  // namespace physroom::net
