#pragma once

#include <memory>
#include <thread>

#include "client/net/destination.hpp"
#include "client/session/session.hpp"

namespace physroom::net {

/// A session on real sockets. It has its own thread, so it keeps its seat while the caller is blocked.
class Client {
 public:
  /// The listener is called on that thread.
  Client(Destination server, session::Join join, session::Session::SnapshotListener listener = {});
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  /// Leaves the room.
  ~Client();

  /// Calls `use` with the session to itself, then sends whatever that gave rise to.
  void with(const std::function<void(session::Session&)>& use);

  std::uint32_t ask(protocol::Request request);
  session::LinkStatus link();
  session::RoomState room();

 private:
  struct Loop;
  std::shared_ptr<Loop> loop_;
  std::thread thread_;
};

}  // namespace physroom::net
