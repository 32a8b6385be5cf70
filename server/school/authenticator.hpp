#pragma once

#include "protocol/to_server.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

inline Message kicked_text() { return say("kicked-out", "the teacher has removed you from the class"); }

/// Whom the credentials in a Hello show someone to be.
struct Admission {
  SchoolClass* school_class = nullptr;
  TeacherId teacher{};
  /// 0 for someone whom the class does not know.
  StudentId student{};
  /// They have a token of the class, and have not left it. That needs no code, and no open door.
  bool is_by_token = false;
  /// Their token is known to this class or to another. They keep it, so that one device needs one token.
  bool keeps_token = false;
  /// They gave the personal code of a student who has joined before, and so are no newcomer.
  bool is_back = false;
};

/// Checks the credentials in a Hello: a teacher's key, or a token, a join code and a personal code. The join
/// code decides the class. Where it is no class's, the token may.
class Authenticator {
 public:
  static constexpr Duration guess_delay = 1s;

  explicit Authenticator(School& school) : school_(school) {}

  /// Someone who is still in a room, and whose place this Hello takes over with no more checks, or null.
  Participant* holder_for(const protocol::Hello& hello) const;
  Verdict<Admission> check(const protocol::Hello& hello, Instant now) const;
  /// The outcome of check() must not be sent before this, so that guessing is slow.
  Instant answer_due(const protocol::Hello& hello, const Verdict<Admission>& outcome, const std::string& host,
                     Instant now);

 private:
  Verdict<Admission> check_teacher(const protocol::Hello& hello) const;
  Verdict<Admission> check_student(const protocol::Hello& hello, Instant now) const;
  /// Its code is no class's, and it would be wrong to guess which was meant.
  bool may_mean_another_class(const protocol::Hello& hello) const;
  /// Null if it is no class's, or an archived one's.
  SchoolClass* class_with_code(std::string_view typed) const;

  School& school_;
  std::map<std::string, Instant> last_wrong_guess_;  // by host
};

}  // namespace physroom::server
