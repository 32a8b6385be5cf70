#include "server/connections/handshake.hpp"

#include "server/auth/secrets.hpp"
#include "server/connections/broadcast.hpp"
#include "server/connections/dismiss.hpp"
#include "server/school/enrolment.hpp"

namespace physroom::server {
namespace {

// Of two connections that bring the same token, the one that was opened later is the live one.
Denial overtaken() { return {Reason::timed_out, say("overtaken", "a later try at joining took its place")}; }

Denial replaced() { return {Reason::replaced, say("replaced", "you joined again from somewhere else")}; }

protocol::Farewell names_of(const SchoolClass& school_class) {
  auto message = farewell(
      {Reason::bad_value, say("choose-name", "this class has a list: give your name as it is there")});
  message.names = school_class.students.listed_names();
  return message;
}

}  // namespace

void Handshake::begin(Connection& connection, const protocol::Hello& hello, Instant now) {
  using protocol::current_version;
  if (hello.version != current_version) {
    const auto why =
        fmt::format("this server speaks protocol {} and the viewer {}: update the {}", current_version,
                    hello.version, hello.version < current_version ? "viewer" : "server");
    return refuse(connection, {Reason::wrong_version, why}, now);
  }
  if (config_.needs_tls && !connection.is_encrypted)
    return refuse(connection,
                  {Reason::not_allowed, "this server takes only encrypted connections: use --tls"}, now);
  if (auto* holder = authenticator_.holder_for(hello)) {
    if (displace(connection, *holder, now)) welcome(connection, hello, *holder, hello.token, now);
    return;
  }
  const auto admission = authenticator_.check(hello, now);
  const auto due = authenticator_.answer_due(hello, admission, connection.host, now);
  if (due <= now) return admit(connection, hello, admission, now);
  connections_.set_deadline(connection, due);
  connection.delayed = std::make_unique<protocol::Hello>(hello);
}

void Handshake::finish(Connection& connection, const protocol::Hello& hello, Instant now) {
  admit(connection, hello, authenticator_.check(hello, now), now);
}

void Handshake::admit(Connection& connection, const protocol::Hello& hello,
                      const Verdict<Admission>& admission, Instant now) {
  if (!admission) return refuse(connection, admission.error(), now);
  if (const auto open = check_door(*admission); !open) return refuse(connection, open.error(), now);
  auto& school_class = *admission->school_class;
  if (hello.lists_names || must_choose_name(hello, *admission)) {
    connections_.send_message(connection, names_of(school_class));
    return (void)connections_.hang_up(connection);
  }
  school_.wake(school_class, now);
  auto& registry = school_class.registry();
  auto token = admission->keeps_token && hello.role != protocol::Role::commander
                   ? hello.token
                   : random_bytes(protocol::token_bytes);
  const auto token_digest = digest(token);

  // A student has one seat, on whichever of their devices joined last.
  auto* participant =
      hello.role != protocol::Role::commander ? registry.participant_of(admission->student) : nullptr;
  if (participant != nullptr) {
    if (!displace(connection, *participant, now)) return;
    registry.change_token(*participant, token_digest);
    admit_token(school_class, token_digest, admission->student);
  } else {
    const auto* other_try = registry.unconfirmed_with(hello.token);
    if (const auto* other = other_try != nullptr ? other_try->presence() : nullptr) {
      if (other->connection > connection.id) return refuse(connection, overtaken(), now);
      refuse(*connections_.find(other->connection), overtaken(), now);
    }
    if (registry.holder_of(token_digest) != nullptr) return refuse(connection, overtaken(), now);
    const auto enrolled = enrol(hello, *admission, token, pools_, now);
    if (!enrolled) return refuse(connection, enrolled.error(), now);
    participant = *enrolled;
  }
  if (token == hello.token) leave_other_classes(school_class, token_digest, now);
  welcome(connection, hello, *participant, std::move(token), now);
}

// The server may not have noticed that their last connection broke.
bool Handshake::displace(Connection& connection, const Participant& participant, Instant now) {
  const auto* presence = participant.presence();
  if (presence == nullptr) return true;
  if (presence->connection > connection.id) {
    refuse(connection, overtaken(), now);
    return false;
  }
  auto& older = *connections_.find(presence->connection);
  connections_.send_message(older, farewell(replaced()));
  connections_.hang_up(older);
  return true;
}

// A token alone must lead to one class.
void Handshake::leave_other_classes(const SchoolClass& joined, const std::string& token_digest, Instant now) {
  for (auto* other : school_.all()) {
    if (other == &joined || !other->tokens.has(token_digest, TokenStatus::admitted)) continue;
    other->tokens.set_status(token_digest, TokenStatus::left);
    if (auto* holder = other->is_awake() ? other->registry().holder_of(token_digest) : nullptr)
      expel(*holder, replaced(), connections_, school_, now);
  }
}

void Handshake::welcome(Connection& connection, const protocol::Hello& hello, Participant& participant,
                        Bytes token, Instant now) {
  const bool seals = hello.revision >= 3 && !connection.is_web;
  const protocol::Welcome message{
      .token = std::move(token),
      .link = protocol::LinkId{random_id()},
      .viewer = participant.id(),
      .tick_rate_hz = static_cast<std::uint16_t>(config_.tick_rate_hz),
      .scenes = list_scenes(participant.room().library(), hello.revision),
      .revision = protocol::current_revision,
      .datagram_keys = seals ? random_bytes(protocol::DatagramSeal::keys_bytes) : Bytes()};
  connections_.bind(connection, participant, hello, message);
  participant.show_hidden(!hello.conceals_hidden);
  connections_.set_deadline(connection, now + protocol::silence_time);
  connections_.send_message(connection, message);
  send_updates(participant, connections_);
}

void Handshake::refuse(Connection& connection, const Denial& why, Instant now) {
  dismiss(connection, farewell(why), connections_, school_, now);
}

}  // namespace physroom::server
