#include "server/connections/handshake.hpp"

#include "server/auth/secrets.hpp"
#include "server/connections/broadcast.hpp"
#include "server/connections/dismiss.hpp"

namespace physroom::server {
namespace {

// Of two connections that bring the same token, the one that was opened later is the live one.
Denial overtaken() { return {Reason::timed_out, say("overtaken", "a later try at joining took its place")}; }

}  // namespace

void Handshake::begin(Connection& connection, const protocol::Hello& hello, Instant now) {
  using protocol::current_version;
  if (hello.version != current_version) {
    const auto why =
        fmt::format("this server speaks protocol {} and the viewer {}: update the {}", current_version,
                    hello.version, hello.version < current_version ? "viewer" : "server");
    return refuse(connection, {Reason::wrong_version, why}, now);
  }
  connection.revision = hello.revision;
  connection.conceals_hidden = hello.conceals_hidden;
  if (config_.needs_tls && !connection.is_encrypted)
    return refuse(connection,
                  {Reason::not_allowed, "this server takes only encrypted connections: use --tls"}, now);
  if (auto* holder = registry_.holder_of(hello.token)) return resume(connection, *holder, hello.token, now);

  const auto token_suffices = authenticator_.check_token(hello);
  if (!token_suffices) return refuse(connection, token_suffices.error(), now);
  if (*token_suffices) return enrol(connection, hello, false, hello.token, now);

  auto decision = authenticator_.check_secret(hello, connection.host, now);
  if (decision.due <= now) return finish(connection, hello, decision.teacher, now);
  connections_.set_deadline(connection, decision.due);
  connection.delayed = {hello, std::move(decision.teacher)};
}

void Handshake::finish(Connection& connection, const protocol::Hello& hello, const Verdict<bool>& teacher,
                       Instant now) {
  if (!teacher) return refuse(connection, teacher.error(), now);
  const auto* other_try = registry_.unconfirmed_with(hello.token);
  if (const auto* other = other_try != nullptr ? other_try->presence() : nullptr) {
    if (other->connection > connection.id) return refuse(connection, overtaken(), now);
    refuse(*connections_.find(other->connection), overtaken(), now);
  }
  enrol(connection, hello, *teacher, authenticator_.token_for(hello, *teacher), now);
}

/// For someone who is still in a room, whether or not the server has noticed that their last connection
/// broke.
void Handshake::resume(Connection& connection, Participant& participant, const Bytes& token, Instant now) {
  if (const auto* presence = participant.presence()) {
    if (presence->connection > connection.id) return refuse(connection, overtaken(), now);
    auto& older = *connections_.find(presence->connection);
    connections_.send_message(
        older, farewell({Reason::replaced, say("replaced", "you joined again from somewhere else")}));
    connections_.hang_up(older);
  }
  welcome(connection, participant, token, now);
}

void Handshake::enrol(Connection& connection, const protocol::Hello& hello, bool teacher, Bytes token,
                      Instant now) {
  const auto participant = registry_.enrol(hello, teacher, token, now);
  if (!participant) return refuse(connection, participant.error(), now);
  welcome(connection, **participant, std::move(token), now);
}

void Handshake::welcome(Connection& connection, Participant& participant, Bytes token, Instant now) {
  protocol::Welcome message{.token = std::move(token),
                            .link = protocol::LinkId{random_id()},
                            .viewer = participant.id(),
                            .tick_rate_hz = static_cast<std::uint16_t>(config_.tick_rate_hz),
                            .revision = protocol::current_revision};
  message.scenes = list_scenes(library_, connection.revision);
  connections_.bind(connection, participant, message.link);
  participant.show_hidden(!connection.conceals_hidden);
  connections_.set_deadline(connection, now + protocol::silence_time);
  connections_.send_message(connection, message);
  send_updates(participant, connections_);
}

void Handshake::refuse(Connection& connection, const Denial& why, Instant now) {
  dismiss(connection, why, connections_, registry_, now);
}

}  // namespace physroom::server
