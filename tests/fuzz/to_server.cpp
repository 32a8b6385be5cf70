// Any bytes, to the server's decoders: as a stranger's stream, as a student's, and as datagrams.

#include "tests/fuzz/checked_core.hpp"

namespace physroom::test {

using namespace protocol;

void fuzz(ByteView bytes) {
  CheckedCore server;
  server.core.received(server.open(), bytes, server.now);
  server.core.received_datagram({}, bytes, server.now);

  const auto student = server.open();
  server.core.received(student, encode(Hello{.scene = "pendulum"}), server.now);
  server.pass(17ms);
  const auto link = server.told.at(student).welcome.link;
  StreamReader reader(max_to_server_bytes);
  reader.feed(bytes);
  while (const auto whole = reader.next().value_or(std::nullopt)) {
    server.core.received(student, whole->first(whole->size() / 2), server.now);
    server.core.received(student, whole->subspan(whole->size() / 2), server.now);
    if (auto message = decode_to_server(*whole).value_or(std::nullopt)) {
      require(decode_to_server(encode(*message)).value_or(std::nullopt) == message,
              "what was decoded survives the wire again");
      // No fuzzer would guess the link.
      if (auto* input = std::get_if<Input>(&*message)) input->link = link;
      server.send_by_udp(student, *message);
    }
    server.pass(17ms);
  }
}

}  // namespace physroom::test
