#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/to_server.hpp"
#include "server/rooms/verdict.hpp"

namespace physroom::rooms {

struct Secrets {
  /// With none, anyone may join.
  std::optional<std::string> join_code;
  std::string teacher_key;
};

/// Checks the join code and the teacher key, and slows down guessing.
class Gate {
 public:
  static constexpr Duration guess_delay = 1s;

  struct Decision {
    /// Whether the newcomer is a teacher.
    Verdict<bool> teacher;
    /// The answer waits until then.
    Instant due;
  };

  explicit Gate(Secrets secrets) : secrets_(std::move(secrets)) {}

  Decision examine(const protocol::Hello& hello, const std::string& host, Instant now);
  bool is_open() const { return !secrets_.join_code; }
  const std::optional<std::string>& code() const { return secrets_.join_code; }
  /// Gives the new one.
  const std::string& change_code();

 private:
  Verdict<bool> compare(const protocol::Hello& hello) const;

  Secrets secrets_;
  std::map<std::string, Instant> last_wrong_guess_;
};

}  // namespace physroom::rooms
