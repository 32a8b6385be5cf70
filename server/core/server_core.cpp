#include "server/core/server_core.hpp"

#include "common/overloaded.hpp"
#include "protocol/codec.hpp"
#include "server/connections/dismiss.hpp"
#include "server/connections/inputs.hpp"

namespace physroom::server {
namespace {

/// Throws away the messages that were deferred, and says whether a Goodbye was among them.
bool skip_to_goodbye(protocol::StreamReader& reader) {
  while (const auto message = reader.next_with(protocol::decode_to_server).value_or(std::nullopt)) {
    if (std::holds_alternative<protocol::Goodbye>(*message)) return true;
  }
  return false;
}

}  // namespace

ServerCore::ServerCore(CoreConfig config, Sender& sender, Instant now)
    : release_(std::move(config.release)),
      needs_tls_(config.needs_tls),
      given_lesson_(std::move(config.lesson)),
      pools_{.next_seed = config.first_seed,
             .secret_random = std::mt19937_64(config.secret_seed),
             .max_viewers = config.max_viewers},
      school_(std::move(config.secrets), lessons::Shelf(std::move(config.library), std::move(config.shelf)),
              pools_, storage_status_),
      connections_(sender),
      cpu_budget_(std::move(config.stopwatch), config.tick_rate_hz),
      tick_runner_(now, config.tick_rate_hz, cpu_budget_),
      file_jobs_(config.storage.has_own_thread),
      saver_(std::move(config.storage), std::move(config.wall_clock), school_, storage_status_,
             {[this] { hang_up_on_everyone(say("server-reloading", "the server is reading its classes")); },
              [this](Instant then) { start_given_lesson(then); }},
             now),
      handshake_({config.tick_rate_hz, config.needs_tls}, school_, pools_, connections_) {
  start_given_lesson(now);
}

// If the rooms are in that lesson already, its scenes may still have been edited.
void ServerCore::start_given_lesson(Instant now) {
  using enum orders::ToShelf::Verb;
  const auto& given = given_lesson_;
  const auto& default_class = school_.default_class();
  const bool starts = saver_.should_start(given ? std::optional(given->lesson.text) : std::nullopt);
  if (!given ||
      (!starts && (given->scenes.empty() || given->lesson.text != default_class.record().lesson.text)))
    return;
  const auto done = shelf_service_.execute(
      {{starts ? load_lesson : shelve, given->lesson}, TeacherId::administrator, default_class.id()},
      given->scenes, now);
  if (!done) throw BadArgument("--lesson: " + done.error().why.english);
}

// A real viewer sends its Hello at once, so the oldest pending connection is the one to drop.
void ServerCore::connected(ConnectionId id, std::string host, Instant now) {
  connections_.open(id, std::move(host), now);
  if (connections_.pending_count() <= protocol::max_pending_connections) return;
  const auto why = say("too-many-joining", "more than {most} connections are waiting to join: try again",
                       {{"most", protocol::max_pending_connections}});
  drop(*connections_.oldest_pending(), {Reason::timed_out, why}, now);
}

void ServerCore::shed_pending(Instant now) {
  auto* oldest = connections_.oldest_pending();
  if (oldest == nullptr || oldest->delayed || oldest->deadline - now > protocol::hello_time - 1s) return;
  drop(*oldest, {Reason::timed_out, say("no-hello", "no hello came within {seconds} s", {{"seconds", 1}})},
       now);
}

void ServerCore::encrypted(ConnectionId id) {
  if (auto* connection = connections_.find(id)) connection->is_encrypted = true;
}

void ServerCore::mark_as_web(ConnectionId id) {
  if (auto* connection = connections_.find(id)) connection->is_web = true;
}

void ServerCore::disconnected(ConnectionId id, Instant now) {
  auto* connection = connections_.find(id);
  if (connection == nullptr) return;
  const bool has_left = connection->participant != nullptr && skip_to_goodbye(connection->reader);
  auto* participant = connections_.hang_up(*connection);
  if (participant == nullptr) return;
  auto& registry = school_.class_of(*participant).registry();
  has_left ? registry.leave(*participant, now) : registry.lose(*participant, now);
}

void ServerCore::received(ConnectionId id, ByteView bytes, Instant now) {
  auto* connection = connections_.find(id);
  if (connection == nullptr) return;
  if (connection->reader.unread() > protocol::max_unread_bytes)
    return drop(
        *connection,
        {Reason::over_limit, say("too-many-requests", "requests were sent faster than they could be done")},
        now);
  connection->reader.feed(bytes);
  // A deferred connection is read just after the next tick, where it delays nobody.
  if (!connections_.is_deferred(id)) read_messages(id, now);
}

void ServerCore::received_datagram(const Peer& peer, ByteView datagram, Instant now) {
  receive_datagram(peer, datagram, connections_, tick_runner_.schedule(), now);
}

// Any message may end the connection, so it is looked up again after each.
void ServerCore::read_messages(ConnectionId id, Instant now) {
  while (auto* connection = connections_.find(id)) {
    if (connection->reader.unread() == 0) return;
    if (!cpu_budget_.may_read_from(connection->cpu_limiter, now) ||
        !connection->answer_limiter.has_room(now) || connection->answers.size() >= protocol::max_unanswered)
      return connections_.defer(*connection);
    const auto framed = connection->reader.next();
    if (!framed) return drop(*connection, {Reason::over_limit, framed.error()}, now);
    const auto whole = *framed;
    if (!whole) return;
    const Duration start = cpu_budget_.read();
    handle(*connection, *whole, now);
    auto closed_limiter = CpuBudget::sender_limiter();
    connection = connections_.find(id);
    cpu_budget_.charge_message(connection != nullptr ? connection->cpu_limiter : closed_limiter,
                               cpu_budget_.read() - start, now);
  }
}

void ServerCore::handle(Connection& connection, ByteView bytes, Instant now) {
  if (!connection.stream_limiter.try_charge(message_cost, now)) {
    const auto why = say("too-many-messages", "more than {most} messages a second were sent",
                         {{"most", protocol::max_messages_per_second}});
    return drop(connection, {Reason::over_limit, why}, now);
  }
  const auto message = protocol::decode_to_server(bytes);
  if (!message) {
    if (connection.participant == nullptr) return drop(connection, {Reason::malformed, message.error()}, now);
    connections_.send_message(
        connection, protocol::Refusal{.reason = Reason::malformed, .text = message.error().english});
  } else if (const auto& known = *message) {
    connection.participant == nullptr ? handle_before_welcome(connection, *known, now)
                                      : handle_after_welcome(connection, *known, now);
  }
}

void ServerCore::handle_before_welcome(Connection& connection, const protocol::ToServer& message,
                                       Instant now) {
  const auto* hello = std::get_if<protocol::Hello>(&message);
  if (hello != nullptr && !connection.delayed) {
    handshake_.begin(connection, *hello, now);
  } else if (std::holds_alternative<protocol::StatusQuery>(message)) {
    connections_.send_message(connection, status(now));
    connections_.hang_up(connection);
  } else {
    drop(connection, {Reason::malformed, "send one hello, and wait for the welcome"}, now);
  }
}

void ServerCore::handle_after_welcome(Connection& connection, const protocol::ToServer& message,
                                      Instant now) {
  using namespace protocol;
  auto& participant = *connection.participant;
  const auto& schedule = tick_runner_.schedule();
  connection.deadline = now + silence_time;
  participant.unconfirmed.reset();
  const auto send = [&](const ToViewer& answer) { connections_.send_message(connection, answer); };
  const auto dispatch = [&]<class T>(const T& request)
    requires std::is_constructible_v<Request, T>
  {
    dispatcher_.dispatch(participant, request, Reply(connections_, connection, request.request, now),
                         {schedule.step_s(), cpu_budget_}, now);
  };
  std::visit(
      Overloaded{dispatch, [&](const Input& input) { receive_input(participant, input, schedule, now); },
                 [&](const Goodbye&) {
                   school_.class_of(participant).registry().leave(*connections_.hang_up(connection), now);
                 },
                 [&](const StatusQuery&) { send(status(now)); },
                 [&](const Hello&) { send(Refusal{.text = "you have joined already"}); },
                 [&](const Probe&) { send(Refusal{.text = "a probe goes over UDP"}); }},
      message);
}

void ServerCore::advance(Instant now) {
  if (!tick_runner_.advance(school_, connections_, now)) return;
  for (const auto id : connections_.overdue(now)) {
    if (auto* connection = connections_.find(id)) on_deadline(*connection, now);
  }
  school_.expire(now);
  file_jobs_.poll(now);
  saver_.poll(now);
  work_.poll(now);
  exporter_.poll();
  for (const auto id : connections_.take_deferred()) read_messages(id, now);
}

void ServerCore::on_deadline(Connection& connection, Instant now) {
  if (const auto delayed = std::move(connection.delayed)) return handshake_.finish(connection, *delayed, now);
  const auto why =
      connection.participant == nullptr
          ? say("no-hello", "no hello came within {seconds} s", {{"seconds", protocol::hello_time / 1s}})
          : say("silence", "nothing was heard for {seconds} s", {{"seconds", protocol::silence_time / 1s}});
  drop(connection, {Reason::timed_out, why}, now);
}

void ServerCore::hang_up_on_everyone(const Message& why) {
  while (auto* connection = connections_.any()) {
    connections_.send_message(*connection, farewell({Reason::stopping, why}));
    connections_.hang_up(*connection);
  }
}

void ServerCore::shut_down() {
  hang_up_on_everyone(say("server-stopped", "the server was stopped"));
  saver_.save();
}

protocol::Status ServerCore::status(Instant now) const {
  protocol::Status status{.release = release_,
                          .uptime_s = to_seconds(now - tick_runner_.schedule().time_of(Tick{0})),
                          .open = school_.is_open(),
                          .tls = needs_tls_,
                          .saving = storage_status_.problem.empty()};
  status.particles =
      static_cast<std::uint32_t>(protocol::max_server_particles - pools_.scenes.particles.free);
  tick_runner_.report(status);
  for (const auto* each : school_.awake()) each->registry().report(status);
  connections_.report(status);
  return status;
}

void ServerCore::drop(Connection& connection, const Denial& why, Instant now) {
  dismiss(connection, farewell(why), connections_, school_, now);
}

}  // namespace physroom::server
