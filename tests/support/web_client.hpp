#pragma once

// A browser's side of HTTP and WebSockets, written from RFC 6455 and with none of the server's code.

#include <map>

#include "server/web/http_server.hpp"

namespace physroom::test {

inline std::string request_for(std::string_view target, std::string_view headers = "",
                               std::string_view host = "lab:7401") {
  return fmt::format("GET {} HTTP/1.1\r\nHost: {}\r\n{}\r\n", target, host, headers);
}

/// The key is the RFC's example.
inline std::string socket_request(std::string_view origin = "http://lab:7401",
                                  std::string_view host = "lab:7401") {
  return request_for(
      "/socket",
      fmt::format("Origin: {}\r\nConnection: keep-alive, Upgrade\r\nUpgrade: websocket\r\n"
                  "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n",
                  origin),
      host);
}

enum Opcode : std::uint8_t { continuation = 0, words = 1, binary = 2, closing = 8, ping = 9, pong = 10 };

inline Bytes frame_head(Opcode opcode, std::uint64_t size, bool is_last = true) {
  const int length_bytes = size < 126 ? 0 : size <= UINT16_MAX ? 2 : 8;
  Bytes head{static_cast<std::uint8_t>((is_last ? 0x80 : 0) | opcode),
             static_cast<std::uint8_t>(0x80 | (length_bytes == 0   ? size
                                               : length_bytes == 2 ? 126
                                                                   : 127))};
  for (int i = length_bytes - 1; i >= 0; --i) head.push_back(static_cast<std::uint8_t>(size >> 8 * i));
  append(head, Bytes{1, 2, 3, 4});
  return head;
}

inline Bytes frame_of(Opcode opcode, ByteView contents, bool is_last = true) {
  auto frame = frame_head(opcode, contents.size(), is_last);
  for (std::size_t i = 0; i < contents.size(); ++i)
    frame.push_back(static_cast<std::uint8_t>(contents[i] ^ (i % 4 + 1)));
  return frame;
}

/// What came back on one connection.
struct HttpReply {
  std::string bytes;
  bool is_open = true;

  int status() const { return bytes.starts_with("HTTP/1.1 ") ? std::stoi(bytes.substr(9, 3)) : 0; }
  std::string head() const { return bytes.substr(0, bytes.find("\r\n\r\n") + 2); }
  std::string body() const { return bytes.substr(head().size() + 2); }

  /// The contents of all frames of one kind, joined. Throws if a frame is cut short.
  Bytes contents(Opcode wanted) const {
    const auto frames = body();
    Bytes joined;
    for (std::size_t at = 0; at < frames.size();) {
      const auto next = [&] { return static_cast<std::uint8_t>(frames.at(at++)); };
      const bool is_wanted = next() == (0x80 | wanted);
      std::size_t size = next();
      if (size >= 126) {
        for (int left = std::exchange(size, 0) == 126 ? 2 : 8; left > 0; --left) size = size << 8 | next();
      }
      if (size > frames.size() - at) throw std::runtime_error("a frame is cut short");
      if (is_wanted) append(joined, web::bytes_of(frames).subspan(at, size));
      at += size;
    }
    return joined;
  }

  /// 0 if the server has sent no closing frame.
  int closing_code() const {
    const auto code = contents(closing);
    return code.size() < 2 ? 0 : code[0] << 8 | code[1];
  }
};

/// An HttpServer and its ServerCore, on virtual time. It throws if either uses a connection that it has
/// closed.
class WebCore final : server::Sender {
 public:
  using Id = server::ConnectionId;

  explicit WebCore(web::Config web = {}, const server::CoreConfig& config = {})
      : core(config, *this, now),
        http(
            std::move(web), core,
            {.send = [this](Id id, ByteView bytes) { open_one(id).bytes.append(bytes.begin(), bytes.end()); },
             .close = [this](Id id) { open_one(id).is_open = false; },
             .await_drain = [this](Id id) { open_one(id); }}) {}

  Id connect(const std::string& from = "192.0.2.1") {
    const Id id{heard.size() + 1};
    heard[id];
    http.connected(id, from, now);
    return id;
  }

  /// It then reads all that the server has to say.
  const HttpReply& say(Id id, ByteView bytes) {
    auto& answer = heard.at(id);
    std::size_t read = answer.bytes.size();
    if (answer.is_open) http.received(id, bytes, now);
    while (answer.is_open && std::exchange(read, answer.bytes.size()) < answer.bytes.size()) http.drained(id);
    return answer;
  }
  const HttpReply& ask(std::string_view request) { return say(connect(), web::bytes_of(request)); }

  void pass(Duration time) {
    core.advance(now += time);
    http.advance(now);
  }

  Instant now{1000h};
  std::map<Id, HttpReply> heard;
  server::ServerCore core;
  web::HttpServer http;

 private:
  HttpReply& open_one(Id id) {
    if (!heard.at(id).is_open) throw std::logic_error("a closed connection was used");
    return heard.at(id);
  }
  static void expect(bool is_known) {
    if (!is_known) throw std::logic_error("the core has a connection that the HTTP server has not");
  }

  void send(Id id, ByteView bytes) override { expect(http.send(id, bytes)); }
  void send_datagram(const server::Peer& /*peer*/, ByteView /*bytes*/) override {}
  void close(Id id) override { expect(http.close(id)); }
};

}  // namespace physroom::test
