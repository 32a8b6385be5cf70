#pragma once

#include <optional>

#include "client/net/destination.hpp"
#include "client/session/session.hpp"
#include "common/command_line.hpp"
#include "common/text.hpp"

namespace physroom::cli {

/// Reads a flag's value as one line of text. `what` names it in a refusal.
inline auto text_of(const char* what, std::size_t max_characters = protocol::max_name_characters) {
  return [=](std::string_view text) { return clean_name(text, what, max_characters); };
}

/// The flags with which the viewer and physroom-ctl join a server.
struct JoinFlags {
  std::optional<Address> address;
  session::Join join;
  bool spectate = false;
  bool tls = false;
  std::optional<std::string> ca_file;

  /// Declares the address, --tls and --ca.
  Flag declare_address(Flags flags);
  /// Declares --code, --class and --teacher-key, and gives the last.
  Flag declare_secrets(Flags flags);
  /// Declares those, and every other flag but those of the address.
  void declare(Flags flags);

  /// There must be an address. Throws if the --ca file cannot be used.
  net::Destination destination() const;

  /// `role` holds unless --spectate was given, or --seat to anyone but a commander.
  session::Join as(protocol::Role role) const;
};

}  // namespace physroom::cli
