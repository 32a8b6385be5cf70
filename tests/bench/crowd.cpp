#include "tests/bench/crowd.hpp"

#include "common/scene_keys.hpp"
#include "protocol/codec.hpp"
#include "tests/support/web_client.hpp"

namespace physroom::test {

using namespace protocol;

Crowd::Crowd(const Server& server, bool on_web)
    : address_(on_web ? server.web() : server.address()), on_web_(on_web), timekeeper_(server.address()) {
  timekeeper_.send(encode(Hello{.role = Role::spectator}));
}

Bytes Crowd::wrapped(const ToServer& message) const {
  return on_web_ ? frame_of(binary, encode(message)) : encode(message);
}

void Crowd::join(const Hello& hello) {
  const auto& socket = students_.emplace_back(address_).socket;
  if (on_web_) socket.send(web::bytes_of(socket_request()));
  socket.send(wrapped(hello));
}

void Crowd::send(const ToServer& message) const {
  for (const auto& student : students_) student.socket.send(wrapped(message));
}

void Crowd::press_keys() {
  input_.grip = {.keys = (1 << key_count) - 1};
  for (const bool down : {false, true}) {
    for (std::uint8_t key = 0; key < key_count; ++key) input_.edges.push_back({++last_edge_, key, down});
  }
}

bool Crowd::holds_snapshot(const std::string& heard) const try {
  StreamReader reader(max_to_viewer_bytes);
  reader.feed(on_web_ ? HttpReply{heard}.contents(binary) : Bytes(heard.begin(), heard.end()));
  while (const auto message = reader.next_with(decode_to_viewer).value()) {
    if (std::holds_alternative<Snapshot>(*message)) return true;
  }
  return false;
} catch (const std::exception& /*a frame is still on its way*/) {
  return false;
}

void Crowd::attend() {
  reader_.feed(timekeeper_.take());
  while (const auto message = reader_.next_with(decode_to_viewer).value()) {
    if (const auto* snapshot = std::get_if<Snapshot>(&*message)) input_.seen = snapshot->tick;
  }
  ++input_.sequence;
  timekeeper_.send(encode(input_));
  const auto input = wrapped(input_);
  input_.edges.clear();
  for (auto& [socket, heard] : students_) {
    const auto bytes = socket.take();
    if (heard && holds_snapshot(heard->append(bytes.begin(), bytes.end()))) {
      heard.reset();
      ++pictured_;
    }
    if (!socket.send(input)) throw std::runtime_error("a student was cut off");
  }
}

void Crowd::leave() {
  for (const auto& student : students_) {
    student.socket.take();
    student.socket.send(wrapped(Goodbye{}));
  }
  students_.clear();
  pictured_ = 0;
}

}  // namespace physroom::test
