#include "server/web/sign_in.hpp"

#include <fmt/format.h>
#include <openssl/hmac.h>

#include <array>
#include <charconv>

#include "common/address.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::web {

std::string make_ticket(std::string_view secret, Instant now) {
  const auto time = std::to_string(now.time_since_epoch().count());
  std::array<std::uint8_t, 32> signature{};
  if (HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()), bytes_of(time).data(), time.size(),
           signature.data(), nullptr) == nullptr)
    throw std::runtime_error("the desk's link cannot be signed");
  return fmt::format("{}-{:02x}", time, fmt::join(signature, ""));
}

// A page of another site cannot send this header, or read the answer. A proxy on this computer makes every
// caller look local, so a request that says it was forwarded is refused as well.
Response SignIn::answer(const Request& request, std::string_view from, Instant now) {
  const auto ticket = request.header("physroom-ticket");
  Duration::rep count = 0;
  std::from_chars(ticket.data(), ticket.data() + ticket.size(), count);
  const Instant made{Duration(count)};
  const bool is_local =
      is_loopback(from) && request.header("x-forwarded-for").empty() && request.header("forwarded").empty();
  if (!is_local) return Response::plain(401, "this link works only on the computer that runs physroom");
  if (!server::same_secret(ticket, make_ticket(secret_, made)) || now - made > ticket_time ||
      !used_.insert(made).second)
    return Response::plain(401, "this link has been used, or is too old: start physroom again");
  return Response::plain(200, teacher_key_);
}

}  // namespace physroom::web
