#pragma once

#include <optional>

#include "client/session/session.hpp"
#include "common/address.hpp"
#include "common/program.hpp"

namespace physroom::cli {

/// The flags with which the viewer and physroom-ctl join a server.
struct JoinFlags {
  std::optional<Address> address;
  session::Join join;
  bool spectate = false;

  Flag declare_address(Flags flags);
  void declare(Flags flags);

  /// `role` holds unless --spectate was given, or --seat to anyone but a commander.
  session::Join as(protocol::Role role) const;
};

}  // namespace physroom::cli
