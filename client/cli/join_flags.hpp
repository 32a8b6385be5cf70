#pragma once

#include <optional>

#include "client/net/destination.hpp"
#include "client/session/session.hpp"
#include "common/program.hpp"

namespace physroom::cli {

/// The flags with which the viewer and physroom-ctl join a server.
struct JoinFlags {
  std::optional<Address> address;
  session::Join join;
  bool spectate = false;
  bool tls = false;
  std::optional<std::string> ca_file;

  /// With --tls and --ca.
  Flag declare_address(Flags flags);
  void declare(Flags flags);

  /// There must be an address. Throws if the --ca file cannot be used.
  net::Destination destination() const;

  /// `role` holds unless --spectate was given, or --seat to anyone but a commander.
  session::Join as(protocol::Role role) const;
};

}  // namespace physroom::cli
