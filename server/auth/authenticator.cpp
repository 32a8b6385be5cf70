#include "server/auth/authenticator.hpp"

#include "server/auth/secrets.hpp"

namespace physroom::server {

// Someone who gives a teacher key is judged by that alone.
Verdict<bool> Authenticator::check_token(const protocol::Hello& hello) const {
  if (!hello.teacher_key.empty()) return false;
  const auto token_digest = digest(hello.token);
  if (tokens_.has(token_digest, TokenStatus::kicked)) return deny(Reason::dismissed, kicked_text());
  return tokens_.has(token_digest, TokenStatus::admitted);
}

// After a wrong guess, every guess from that host is answered late. That includes the right one, or a guesser
// could tell that a guess was wrong without waiting. Nobody is banned, since a whole class may share the
// host.
Authenticator::Decision Authenticator::check_secret(const protocol::Hello& hello, const std::string& host,
                                                    Instant now) {
  constexpr Duration memory = 10s;
  std::erase_if(last_wrong_guess_, [&](const auto& entry) { return now - entry.second > memory; });

  auto teacher = compare(hello);
  const bool guessed = !hello.teacher_key.empty() || (!is_open() && !hello.code.empty());
  if (guessed && !teacher) last_wrong_guess_[host] = now;
  return {std::move(teacher), guessed && last_wrong_guess_.contains(host) ? now + guess_delay : now};
}

Bytes Authenticator::token_for(const protocol::Hello& hello, bool teacher) const {
  const bool is_back = !teacher && tokens_.has(digest(hello.token), TokenStatus::left);
  return is_back ? hello.token : random_bytes(protocol::token_bytes);
}

const std::string& Authenticator::change_code() { return secrets_.join_code.emplace(make_join_code()); }

Verdict<bool> Authenticator::compare(const protocol::Hello& hello) const {
  if (!hello.teacher_key.empty()) {
    if (same_teacher_key(hello.teacher_key, secrets_.teacher_key)) return true;
    return deny(Reason::wrong_key, say("wrong-key", "that is not this server's teacher key"));
  }
  if (!secrets_.join_code || same_join_code(hello.code, *secrets_.join_code)) return false;
  if (hello.code.empty())
    return deny(Reason::wrong_code, say("needs-code", "this server needs a join code: ask your teacher"));
  return deny(Reason::wrong_code, say("wrong-code", "that join code is wrong: check it with your teacher"));
}

}  // namespace physroom::server
