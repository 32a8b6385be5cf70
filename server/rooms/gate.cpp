#include "server/rooms/gate.hpp"

#include "server/rooms/secrets.hpp"

namespace physroom::rooms {

// After a wrong guess every guess from that host waits, the right one too: otherwise a guesser would
// learn the answer from its lateness. Nobody is banned, since a whole class may share the host.
Gate::Decision Gate::examine(const protocol::Hello& hello, const std::string& host, Instant now) {
  constexpr Duration memory = 10s;
  std::erase_if(last_wrong_guess_, [&](const auto& entry) { return now - entry.second > memory; });

  auto teacher = compare(hello);
  const bool guessed = !hello.teacher_key.empty() || (!is_open() && !hello.code.empty());
  if (guessed && !teacher) last_wrong_guess_[host] = now;
  return {std::move(teacher), guessed && last_wrong_guess_.contains(host) ? now + guess_delay : now};
}

const std::string& Gate::change_code() { return secrets_.join_code.emplace(make_join_code()); }

Verdict<bool> Gate::compare(const protocol::Hello& hello) const {
  if (!hello.teacher_key.empty()) {
    if (same_teacher_key(hello.teacher_key, secrets_.teacher_key)) return true;
    return deny(Reason::wrong_key, "that is not this server's teacher key");
  }
  if (!secrets_.join_code || same_join_code(hello.code, *secrets_.join_code)) return false;
  if (hello.code.empty()) return deny(Reason::wrong_code, "this server needs a join code: ask your teacher");
  return deny(Reason::wrong_code, "that join code is wrong: check it with your teacher");
}

}  // namespace physroom::rooms
