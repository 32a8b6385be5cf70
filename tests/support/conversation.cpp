#include "tests/support/conversation.hpp"

#include <fstream>

#include "protocol/codec.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/taught_class.hpp"

namespace physroom::test {
namespace {

using namespace protocol;
using enum RecordedMessage::Way;

ByteView first_of(ByteView messages) { return messages.first(4 + messages[0] + 256 * messages[1]); }

class Pair {
 public:
  void run_for(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      student.hold(keys, drag);
      for (const std::uint8_t client : Bytes{0, 1}) {
        const auto outgoing = of(client).poll(server.now);
        server.say(client, up_tcp, outgoing.stream);
        for (const auto& datagram : outgoing.datagrams) server.say(client, up_udp, datagram);
      }
      server.pass_tick();
      for (; heard_ < server.conversation.size(); ++heard_) {
        const auto& entry = server.conversation[heard_];
        if (entry.client > 1) continue;
        if (entry.way == down_tcp) of(entry.client).received(entry.message, server.now);
        if (entry.way == down_udp) of(entry.client).received_datagram(entry.message, server.now);
      }
    }
  }

  void ask(session::Session& who, Request request) {
    who.ask(std::move(request));
    run_for(3);
  }

  ConversationRecorder server;
  session::Session student{{.hello = {.name = "Zoë", .seat = 2, .code = join_code}}, server.now};
  session::Session teacher{{.hello = {.teacher_key = teacher_key}, .transport = session::Transport::tcp},
                           server.now};
  KeySet keys;
  std::optional<Drag> drag;

 private:
  session::Session& of(std::uint8_t client) { return client == 0 ? student : teacher; }

  std::size_t heard_ = 0;
};

void work_as_a_student(Pair& pair) {
  auto& student = pair.student;
  pair.ask(pair.teacher, Follow{.viewer = student.room().viewer});
  student.turn({30, 10, 1.5});
  pair.ask(student, SetValues{.values = {{"mass2", "1,25 kg"}, {"lift_mode", "same_force"}}});
  pair.keys.set(1);
  pair.run_for(30);
  pair.keys.reset();
  for (int i = 0; i < 2; ++i) student.record(student.picture(pair.server.now).value_or(session::Picture()));
  student.want_table("");
  pair.ask(student, Withdraw{.row = 1});
  for (const auto& [verb, argument] : {std::pair(Verb::pause, ""),
                                       {Verb::step, ""},
                                       {Verb::speed, "0.5"},
                                       {Verb::restart, ""},
                                       {Verb::preset, "Own weight"},
                                       {Verb::action, "call_back2"},
                                       {Verb::reset, ""}})
    pair.ask(student, Command{.verb = verb, .argument = argument});
  pair.ask(student, SetValues{.values = {{"mass2", "0"}}});
  pair.ask(student, Order{.kind = OrderKind::freeze});
  for (const auto& scene : scenes::builtin_scenes()) {
    pair.ask(student, Watch{.scene = std::string(scene.name)});
    if (scene.name == "pendulum") pair.drag = Drag{0, -0.5, -0.5};
    pair.run_for(6);
    pair.drag.reset();
    pair.ask(student, Command{.verb = Verb::start});
    pair.run_for(12);
    student.record(student.picture(pair.server.now).value_or(session::Picture()));
  }
}

void work_as_a_teacher(Pair& pair) {
  using enum OrderKind;
  pair.teacher.want_table("");
  pair.ask(pair.teacher, Follow{});
  pair.ask(pair.teacher, ListClass{});
  pair.ask(pair.teacher, Order{.kind = lesson,
                               .name = "own.toml",
                               .text = read_file(source_path("tests/fixtures/lesson-1.toml"))});
  for (const auto kind : {freeze, unfreeze, restart, set, lock, unlock, hide, reveal, send, follow, unfollow,
                          new_code, close_door, open_door})
    pair.ask(pair.teacher, Order{.kind = kind, .scene = "coin", .values = {{"gravity", "Mars"}}});
  pair.ask(pair.teacher, Order{.kind = shelf_lesson, .name = "pendulum-period"});
  for (const auto kind : {move, rename, kick, new_class}) {
    if (kind == kick) pair.server.say(3, up_tcp, encode(Hello{.token = pair.student.token()}));
    pair.ask(pair.teacher, Order{.kind = kind, .viewer = pair.student.room().viewer, .name = "Blue"});
  }
}

}  // namespace

Conversation read_conversation(const std::string& path) {
  const auto text = read_file(path);
  const Bytes bytes(text.begin(), text.end());
  Conversation conversation;
  for (ByteView rest = bytes; !rest.empty();) {
    const auto message = first_of(rest.subspan(4));
    conversation.push_back({static_cast<std::uint16_t>(rest[0] + 256 * rest[1]),
                            rest[2],
                            RecordedMessage::Way{rest[3]},
                            {message.begin(), message.end()}});
    rest = rest.subspan(4 + message.size());
  }
  return conversation;
}

void write_conversation(const Conversation& conversation, const std::string& path) {
  std::ofstream file(path, std::ios::binary);
  for (const auto& [tick, client, way, message] : conversation) {
    for (const int byte : {tick % 256, tick / 256, int{client}, static_cast<int>(way)})
      file.put(static_cast<char>(byte));
    file << std::string(message.begin(), message.end());
  }
}

ConversationRecorder::ConversationRecorder()
    : core_({.secrets = {join_code, teacher_key},
             .shelf = lessons::installed_lessons(scenes::builtin_scenes())},
            *this, now) {}

void ConversationRecorder::say(std::uint8_t client, RecordedMessage::Way way, ByteView messages) {
  const server::ConnectionId id{client};
  if (messages.empty()) return;
  if (std::ranges::count(conversation, client, &RecordedMessage::client) == 0)
    core_.connected(id, "192.0.2.1", now);
  note(client, way, messages);
  way == up_tcp ? core_.received(id, messages, now)
                : core_.received_datagram({.port = client}, messages, now);
}

void ConversationRecorder::pass_tick() {
  ++tick;
  core_.advance(now = core_.next_tick());
}

void ConversationRecorder::note(std::uint8_t client, RecordedMessage::Way way, ByteView messages) {
  while (!messages.empty()) {
    const auto message = first_of(messages);
    conversation.push_back({tick, client, way, {message.begin(), message.end()}});
    messages = messages.subspan(message.size());
  }
}

void ConversationRecorder::send(server::ConnectionId id, ByteView bytes) {
  note(static_cast<std::uint8_t>(id), down_tcp, bytes);
}

void ConversationRecorder::send_datagram(const server::Peer& peer, ByteView bytes) {
  note(static_cast<std::uint8_t>(peer.port), down_udp, bytes);
}

Conversation hold_conversation() {
  Pair pair;
  pair.student.connected(pair.server.now);
  pair.teacher.connected(pair.server.now);
  pair.run_for(12);
  work_as_a_student(pair);
  pair.server.say(4, up_tcp, encode(Hello{.role = Role::commander, .code = join_code}));
  pair.server.say(4, up_tcp, encode(SetValues{1, {{"lift", "5"}}}));
  work_as_a_teacher(pair);
  pair.teacher.leave();
  pair.server.say(2, up_tcp, encode(StatusQuery{}));
  pair.run_for(2);
  return pair.server.conversation;
}

}  // namespace physroom::test
