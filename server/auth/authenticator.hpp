#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/to_server.hpp"
#include "protocol/verdict.hpp"
#include "server/auth/token_store.hpp"

namespace physroom::server {

inline Message kicked_text() { return say("kicked-out", "the teacher has removed you from the class"); }

struct Secrets {
  /// With none, anyone may join.
  std::optional<std::string> join_code;
  std::string teacher_key;
};

/// Checks the credentials in a Hello: a token from an earlier visit, the join code, or the teacher key.
class Authenticator {
 public:
  static constexpr Duration guess_delay = 1s;

  struct Decision {
    /// Whether the newcomer is a teacher, or why they are turned away.
    Verdict<bool> teacher;
    /// The answer must not be sent before this, so that guessing is slow.
    Instant due;
  };

  Authenticator(Secrets secrets, const TokenStore& tokens) : secrets_(std::move(secrets)), tokens_(tokens) {}

  /// Whether the token alone lets a student in. A kicked token is denied. If this gives false, ask
  /// check_secret().
  Verdict<bool> check_token(const protocol::Hello& hello) const;
  /// Checks the teacher key if there is one, and otherwise the join code.
  Decision check_secret(const protocol::Hello& hello, const std::string& host, Instant now);
  /// The token for a newcomer whose secret was right. A student who had left keeps their old one, and with it
  /// their rows.
  Bytes token_for(const protocol::Hello& hello, bool teacher) const;

  bool is_open() const { return !secrets_.join_code; }
  const std::optional<std::string>& code() const { return secrets_.join_code; }
  /// Makes a new join code, and gives it.
  const std::string& change_code();

 private:
  /// Gives whether the secret is a teacher's, or denies a wrong one.
  Verdict<bool> compare(const protocol::Hello& hello) const;

  Secrets secrets_;
  const TokenStore& tokens_;
  std::map<std::string, Instant> last_wrong_guess_;  // by host
};

}  // namespace physroom::server
