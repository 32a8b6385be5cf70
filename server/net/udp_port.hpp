#pragma once

#include "common/platform/sockets.hpp"
#include "server/core/server_core.hpp"

namespace physroom::net {

/// Carries datagrams to and from the core.
class UdpPort {
 public:
  UdpPort(asio::io_context& io, server::ServerCore& core) : core_(core), socket_(io) {}

  /// Throws std::system_error.
  void bind(const asio::ip::udp::endpoint& endpoint);
  void start();
  void stop() { socket_.close(); }

  /// Passes on what is waiting now.
  void receive();
  /// How many have come since the last call.
  std::size_t take_count() { return std::exchange(received_, 0); }

  /// It may wait for flush(). A datagram that cannot be sent is lost, like any other.
  void send(const server::Peer& peer, ByteView bytes);
  void flush() { channel_->flush(); }

 private:
  server::ServerCore& core_;
  asio::ip::udp::socket socket_;
  bool is_v6_ = false;
  std::unique_ptr<DatagramChannel> channel_;
  std::size_t received_ = 0;
};

}  // namespace physroom::net
