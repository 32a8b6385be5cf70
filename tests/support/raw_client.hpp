#pragma once

#include <functional>

#include "common/address.hpp"
#include "common/bytes.hpp"

namespace physroom::test {

/// A blocking socket to a server's IPv4 address, for what no session would do. It never reads by itself.
class RawClient {
 public:
  explicit RawClient(const Address& server, bool datagrams = false);
  RawClient(const RawClient&) = delete;
  ~RawClient();

  /// False once the server has hung up.
  bool send(ByteView bytes) const;
  /// Whatever has come, without waiting.
  Bytes take() const;
  /// The same, a datagram or a read at a time.
  void take_each(const std::function<void(ByteView)>& use) const;
  /// Waits for the server to hang up.
  Bytes take_until_closed() const;

 private:
  int socket_;
};

}  // namespace physroom::test
