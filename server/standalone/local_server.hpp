#pragma once

#include "server/core/server_core.hpp"

namespace physroom::standalone {

/// The core for the page that needs no server, with the shelf that came with it. It has one thread and no
/// sockets: each connection is a number, and the caller carries its bytes.
class LocalServer final : server::Sender {
 public:
  /// Neither may call back into the server.
  struct Page {
    std::function<void(server::ConnectionId, ByteView)> deliver;
    std::function<void(server::ConnectionId)> hang_up;
  };

  /// Throws if the database cannot be read.
  LocalServer(const std::string& database_path, const std::string& teacher_key, Page page, Instant now);

  void connect(server::ConnectionId id, Instant now) {
    core_.connected(id, "page", now);
    core_.mark_as_web(id);
  }
  server::Receiver& receiver() { return core_; }

  /// Runs the tick that is due, if one is, and gives the time until the next.
  Duration advance(Instant now);

 private:
  void send(server::ConnectionId id, ByteView bytes) override { page_.deliver(id, bytes); }
  void send_datagram(const server::Peer& /*peer*/, ByteView /*bytes*/) override {}  // a page sends no probe
  void await_drain(server::ConnectionId id) override { draining_.push_back(id); }
  void close(server::ConnectionId id) override { page_.hang_up(id); }

  Page page_;
  std::vector<server::ConnectionId> draining_;
  server::ServerCore core_;
};

}  // namespace physroom::standalone
