#pragma once

#include "client/net/client.hpp"

namespace physroom::ctl {

/// Blocks until the room and its scene are known. Throws with the cause if they never will be.
session::RoomState await_welcome(net::Client& client, const Address& address);

/// A short stay on a server, to ask for things. A refusal or a broken connection throws.
class Call {
 public:
  Call(const net::Destination& server, session::Join join);

  /// Each gives the room as it is afterwards.
  session::RoomState ask(protocol::Request request);
  session::RoomState await(const std::function<bool(const session::RoomState&)>& is_ready);
  net::Client& client() { return client_; }

 private:
  Address address_;
  net::Client client_;
};

/// Joins, makes one request, and leaves. Prints what changed, or throws the refusal.
void request_once(const net::Destination& server, session::Join join, protocol::Request request);

}  // namespace physroom::ctl
