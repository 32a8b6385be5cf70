#pragma once

#include <cstdlib>

#include "client/cli/join_flags.hpp"

namespace physroom::ctl {

/// physroom-ctl's subcommands, and the one that was chosen.
class Subcommands {
 public:
  using Action = std::function<void(const net::Destination&)>;

  explicit Subcommands(Flags flags) : flags_(flags) {}

  /// A subcommand that takes an address.
  Flags add(const std::string& name, const std::string& help, const Action& action) {
    const auto own = flags_.subcommand(name, help, [this, action] { chosen_ = action; });
    join.declare_address(own).required();
    return own;
  }

  /// One that takes the teacher key too. `heading` is what --help lists it under.
  Flags add_for_teacher(const std::string& heading, const std::string& name, const std::string& help,
                        const Action& action) {
    const auto own = add(name, help, action).group(heading);
    join.declare_secrets(own);
    return own;
  }

  /// The flag's key, or else the environment's. CLI11 would give that to the students' commands too.
  session::Join as_teacher(protocol::Role role = protocol::Role::commander) const {
    auto chosen = join.as(role);
    const char* key = std::getenv("PHYSROOM_TEACHER_KEY");
    if (key != nullptr && chosen.hello.teacher_key.empty()) chosen.hello.teacher_key = key;
    if (chosen.hello.teacher_key.empty() && (chosen.hello.code.empty() || !chosen.hello.class_name.empty()))
      throw std::runtime_error(
          "only the teacher can do that: give --teacher-key, or set PHYSROOM_TEACHER_KEY");
    return chosen;
  }

  /// For a student's command, which --class makes a teacher's.
  session::Join as(protocol::Role role) const {
    return join.join.hello.class_name.empty() ? join.as(role) : as_teacher(role);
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
