#pragma once

#include "client/cli/join_flags.hpp"

namespace physroom::ctl {

/// physroom-ctl's subcommands, and the one that was chosen.
class Menu {
 public:
  using Action = std::function<void(const net::Destination&)>;

  explicit Menu(Flags flags) : flags_(flags) {}

  /// A subcommand that takes an address.
  Flags add(const std::string& name, const std::string& help, const Action& action) {
    const auto own = flags_.subcommand(name, help, [this, action] { chosen_ = action; });
    join.declare_address(own).required();
    return own;
  }

  void run() const {
    if (join.address) chosen_(join.destination());
  }

  cli::JoinFlags join;

 private:
  Flags flags_;
  Action chosen_;
};

}  // namespace physroom::ctl
