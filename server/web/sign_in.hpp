#pragma once

#include <set>

#include "common/time.hpp"
#include "server/web/http.hpp"

namespace physroom::web {

/// How long a ticket lasts. A browser's first start can take minutes, with its questions.
constexpr Duration ticket_time = 5min;

/// The secret part of a link that opens the desk once. It is the time, signed with a secret that the server
/// makes at each start. So a second launcher can make one with no word to the server, if it can read the data
/// folder. The steady clock is the same in every process of a computer.
std::string make_ticket(std::string_view secret, Instant now);

/// Gives the teacher key in exchange for a ticket.
class SignIn {
 public:
  SignIn(std::string secret, std::string teacher_key)
      : secret_(std::move(secret)), teacher_key_(std::move(teacher_key)) {}

  /// `from` is the caller's IP address.
  Response answer(const Request& request, std::string_view from, Instant now);

 private:
  std::string secret_;
  std::string teacher_key_;
  std::set<Instant> used_;
};

}  // namespace physroom::web
