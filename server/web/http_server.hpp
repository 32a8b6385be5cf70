#pragma once

#include <unordered_map>

#include "server/web/routes.hpp"
#include "server/web/web_socket.hpp"

namespace physroom::web {

/// The HTTP and WebSocket server, without its sockets and its clock. Each connection makes one request. One
/// that becomes a WebSocket is handed to the core, which treats it like a TCP connection.
class HttpServer final : public server::Receiver {
 public:
  using Id = server::ConnectionId;

  /// The port's connections. No call blocks, fails or calls back.
  struct Sockets {
    std::function<void(Id, ByteView)> send;
    std::function<void(Id)> close;
    /// As in server::Sender.
    std::function<void(Id)> await_drain;
  };

  HttpServer(Config config, server::ServerCore& core, Sockets port)
      : routes_(std::move(config), core), core_(core), port_(std::move(port)) {}

  void connected(Id id, std::string host, Instant now) override;
  void encrypted(Id id) override;
  void received(Id id, ByteView bytes, Instant now) override;
  void drained(Id id) override;
  void disconnected(Id id, Instant now) override;

  /// Closes the HTTP connections whose time is up.
  void advance(Instant now);
  /// Closes the oldest that has had a second to make its request and has not, and says whether there was one.
  bool shed(Instant now);
  /// Closes every HTTP connection. The core closes the WebSockets.
  void shut_down();

  // For what the core sends. Each gives false if the connection is not one of this server's WebSockets.
  bool send(Id id, ByteView bytes);
  bool close(Id id);

 private:
  struct Exchange {
    Caller caller;
    Instant deadline;
    RequestReader reader;
    bool is_answered = false;
    std::shared_ptr<const std::string> body;
    std::size_t sent = 0;
  };

  void read_request(Id id, Exchange& exchange, ByteView bytes, Instant now);
  void respond(Id id, Exchange& exchange, const Response& response, Instant now);
  void upgrade(Id id, Instant now);
  void read_frames(Id id, ByteView bytes, Instant now);
  void end_exchange(Id id);

  Routes routes_;
  server::ServerCore& core_;
  Sockets port_;
  std::map<Id, Exchange> exchanges_;  // the oldest first
  std::unordered_map<Id, WebSocket> sockets_;
};

}  // namespace physroom::web
