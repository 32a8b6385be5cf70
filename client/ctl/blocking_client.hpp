#pragma once

#include "client/net/client.hpp"

namespace physroom::ctl {

/// Blocks until the room and its scene are known. Throws with the cause if they never will be.
session::RoomState await_welcome(net::Client& client, const Address& address);

/// A client whose calls wait for their answers. A refusal or a broken connection throws.
class BlockingClient {
 public:
  BlockingClient(const net::Destination& server, const session::Join& join);

  /// Each gives the room as it is afterwards.
  session::RoomState ask(protocol::Request request);
  session::RoomState await(const std::function<bool(const session::RoomState&)>& is_ready);
  /// Like ask(), but it gives a refusal and does not throw it.
  std::pair<session::RoomState, std::optional<protocol::Refusal>> try_to(protocol::Request request);

  net::Client& client() { return client_; }

 private:
  Address address_;
  net::Client client_;
};

/// Joins, makes one request, and leaves. Prints what changed, or throws the refusal.
void request_once(const net::Destination& server, const session::Join& join, protocol::Request request);

}  // namespace physroom::ctl
