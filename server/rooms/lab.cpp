#include "server/rooms/lab.hpp"

#include <spdlog/spdlog.h>

#include "common/overloaded.hpp"
#include "protocol/codec.hpp"
#include "server/rooms/broadcast.hpp"
#include "server/rooms/requests.hpp"
#include "server/rooms/secrets.hpp"

namespace physroom::rooms {

using namespace protocol;

namespace {

/// For a viewer that is on a connection.
Presence& presence_of(Viewer& viewer) {
  if (!viewer.presence) throw std::logic_error("a connected viewer has no presence");
  return *viewer.presence;
}

}  // namespace

Lab::Lab(LabConfig config, Outlet& outlet, Instant now)
    : outlet_(outlet),
      release_(std::move(config.release)),
      gate_(std::move(config.secrets)),
      schedule_(now, config.tick_rate_hz),
      registry_(config.first_seed) {}

void Lab::connected(ConnectionId id, std::string host, Instant now) {
  connections_[id] = {.id = id, .host = std::move(host), .deadline = now + hello_time};
}

void Lab::disconnected(ConnectionId id, Instant now) {
  auto* connection = find(id);
  if (auto* viewer = connection != nullptr ? hang_up(*connection) : nullptr) registry_.lose(*viewer, now);
}

void Lab::received(ConnectionId id, ByteView bytes, Instant now) {
  if (auto* connection = find(id)) connection->reader.feed(bytes);
  // Any message may end the connection, so it is looked up anew for each.
  while (auto* connection = find(id)) {
    const auto framed = connection->reader.next();
    if (!framed) return dismiss(*connection, {Reason::over_limit, framed.error()}, now);
    const auto whole = *framed;
    if (!whole) return;
    if (!connection->stream_allowance.spend(now)) {
      const auto why = fmt::format("more than {} messages a second were sent", max_messages_per_second);
      return dismiss(*connection, {Reason::over_limit, why}, now);
    }
    const auto message = decode_to_server(*whole);
    if (!message) {
      if (connection->viewer == nullptr)
        return dismiss(*connection, {Reason::malformed, message.error()}, now);
      send(*connection, Refusal{.reason = Reason::malformed, .text = message.error()});
    } else if (const auto& known = *message) {
      (connection->viewer == nullptr ? handle_greeting(*connection, *known, now)
                                     : handle_message(*connection, *known, now));
    }
  }
}

void Lab::handle_greeting(Connection& connection, const ToServer& message, Instant now) {
  const auto* hello = std::get_if<Hello>(&message);
  if (hello != nullptr && !connection.waiting) {
    greet(connection, *hello, now);
  } else if (std::holds_alternative<StatusQuery>(message)) {
    send(connection, status(now));
    hang_up(connection);
  } else {
    dismiss(connection, {Reason::malformed, "send one hello, and wait for the welcome"}, now);
  }
}

void Lab::handle_message(Connection& connection, const ToServer& message, Instant now) {
  auto& viewer = *connection.viewer;
  connection.deadline = now + silence_time;
  const auto answer = [&]<class T>(const T& request)
    requires std::is_constructible_v<Request, T>
  {
    if (const auto done = perform(viewer, request, schedule_.step_s())) {
      send_news(viewer, outlet_);
      send(connection, Accepted{request.request});
    } else {
      send(connection, Refusal{request.request, done.error().reason, done.error().text});
    }
  };
  std::visit(Overloaded{answer,
                        [&](const Input& input) {
                          if (apply_input(viewer, input, now)) presence_of(viewer).route.use_stream();
                        },
                        [&](const Goodbye&) { registry_.remove(*hang_up(connection), now); },
                        [&](const StatusQuery&) { send(connection, status(now)); },
                        [&](const Hello&) { send(connection, Refusal{.text = "you have joined already"}); },
                        [&](const Probe&) { send(connection, Refusal{.text = "a probe goes over UDP"}); }},
             message);
}

// A datagram that is wrong in any way gets no answer: its sender's address may be forged.
void Lab::received_datagram(const Peer& peer, ByteView datagram, Instant now) {
  if (datagram.size() > max_datagram_bytes) return;
  const auto message = decode_to_server(datagram).value_or(std::nullopt);
  if (!message) return;
  const auto* input = std::get_if<Input>(&*message);
  const auto* probe = std::get_if<Probe>(&*message);
  if (input == nullptr && probe == nullptr) return;
  const auto link = links_.find(input != nullptr ? input->link : probe->link);
  if (link == links_.end() || !link->second->datagram_allowance.spend(now)) return;

  auto& connection = *link->second;
  auto& route = presence_of(*connection.viewer).route;
  if (input != nullptr) {
    connection.deadline = now + silence_time;
    const bool is_newest = apply_input(*connection.viewer, *input, now);
    if (route.is_proven(peer, input->proof)) {
      if (is_newest) route.use_datagrams();
      return;
    }
  }
  const auto challenge = encode(route.challenge(peer));
  if (challenge.size() <= datagram.size()) outlet_.send_datagram(peer, challenge);
}

void Lab::greet(Connection& connection, const Hello& hello, Instant now) {
  if (hello.version != current_version) {
    const auto why =
        fmt::format("this server speaks protocol {} and the viewer {}: update the {}", current_version,
                    hello.version, hello.version < current_version ? "viewer" : "server");
    return dismiss(connection, {Reason::wrong_version, why}, now);
  }
  if (auto* returning = registry_.holder_of(hello.token)) {
    if (returning->presence) {
      auto& older = *find(returning->presence->connection);
      send(older, Farewell{Reason::replaced, "you joined again from somewhere else"});
      hang_up(older);
    }
    return welcome(connection, *returning, hello.token, now);
  }
  auto decision = gate_.examine(hello, connection.host, now);
  if (decision.due <= now) return decide(connection, hello, decision.teacher, now);
  connection.deadline = decision.due;
  connection.waiting.emplace(hello, std::move(decision));
}

void Lab::decide(Connection& connection, const Hello& hello, const Verdict<bool>& teacher, Instant now) {
  auto token = random_bytes(token_bytes);
  const auto viewer =
      teacher.and_then([&](bool is_teacher) { return registry_.enrol(hello, is_teacher, token); });
  if (!viewer) return dismiss(connection, viewer.error(), now);
  welcome(connection, **viewer, std::move(token), now);
}

void Lab::welcome(Connection& connection, Viewer& viewer, Bytes token, Instant now) {
  Welcome message{.token = std::move(token),
                  .link = LinkId{random_id()},
                  .viewer = viewer.id,
                  .tick_rate_hz = static_cast<std::uint16_t>(schedule_.rate_hz())};
  for (const auto& scene : scenes::catalogue()) {
    message.scenes.push_back({std::string(scene.name), std::string(scene.title)});
  }
  connection.viewer = &viewer;
  connection.deadline = now + silence_time;
  links_[message.link] = &connection;
  viewer.presence = Presence{.connection = connection.id, .link = message.link};
  viewer.room->roster_changed();
  send(connection, message);
  send_news(viewer, outlet_);
}

/// Says whether the input is the newest so far.
bool Lab::apply_input(Viewer& viewer, const Input& input, Instant now) {
  auto& presence = presence_of(viewer);
  const bool is_newest = input.sequence > presence.input.sequence;
  presence.hand.receive(input, is_newest, now);
  if (!is_newest) return false;
  presence.input = {.sequence = input.sequence, .clock_us = input.clock_us, .arrived = now};
  if (input.seen != Tick{} && input.seen <= schedule_.tick()) {
    presence.pacer.acknowledge(schedule_.time_of(input.seen), now);
    presence.ration.acknowledge(schedule_.time_of(input.seen), input.missed, now);
  }
  if (input.camera) viewer.camera = *input.camera;
  return true;
}

void Lab::advance(Instant now) {
  const int steps = schedule_.advance(now);
  if (steps == 0) return;
  attend_to_deadlines(now);
  registry_.expire(now);
  for (auto& [name, room] : registry_.rooms()) {
    for (int i = 0; i < steps; ++i) room.step(schedule_.step_s(), now);
    for (auto* viewer : room.members()) {
      send_news(*viewer, outlet_);
      send_snapshot(*viewer, schedule_, now, outlet_);
    }
  }
}

void Lab::attend_to_deadlines(Instant now) {
  for (auto next = connections_.begin(); next != connections_.end();) {
    auto& connection = (next++)->second;
    if (now < connection.deadline) continue;
    if (const auto waiting = std::exchange(connection.waiting, std::nullopt)) {
      decide(connection, waiting->first, waiting->second.teacher, now);
    } else if (connection.viewer == nullptr) {
      dismiss(connection, {Reason::timed_out, fmt::format("no hello came within {} s", hello_time / 1s)},
              now);
    } else {
      dismiss(connection, {Reason::timed_out, fmt::format("nothing was heard for {} s", silence_time / 1s)},
              now);
    }
  }
}

void Lab::shut_down() {
  while (!connections_.empty()) {
    auto& connection = connections_.begin()->second;
    send(connection, Farewell{Reason::stopping, "the server was stopped"});
    hang_up(connection);
  }
}

Status Lab::status(Instant now) const {
  Status status{.release = release_,
                .uptime_s = to_seconds(now - schedule_.time_of(Tick{0})),
                .tick_rate_hz = static_cast<std::uint16_t>(schedule_.rate_hz()),
                .tick = schedule_.tick(),
                .skipped_ticks = schedule_.skipped(),
                .open = gate_.is_open()};
  for (const auto& [name, room] : registry_.rooms()) {
    ++status.rooms;
    for (const auto* viewer : room.members()) {
      if (viewer->seat != 0) ++status.seated;
      if (viewer->presence) ++(viewer->presence->route.peer() ? status.viewers_udp : status.viewers_tcp);
    }
  }
  return status;
}

Lab::Connection* Lab::find(ConnectionId id) {
  const auto found = connections_.find(id);
  return found == connections_.end() ? nullptr : &found->second;
}

void Lab::send(const Connection& connection, const ToViewer& message) {
  outlet_.send(connection.id, encode(message));
}

void Lab::dismiss(Connection& connection, const Denial& why, Instant now) {
  spdlog::info("closed the connection from {}: {}", connection.host, why.text);
  send(connection, Farewell{why.reason, why.text});
  disconnected(connection.id, now);
}

Viewer* Lab::hang_up(Connection& connection) {
  auto* viewer = connection.viewer;
  if (viewer != nullptr) {
    links_.erase(presence_of(*viewer).link);
    viewer->presence.reset();
  }
  const auto id = connection.id;
  outlet_.close(id);
  connections_.erase(id);
  return viewer;
}

}  // namespace physroom::rooms
