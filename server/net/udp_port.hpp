#pragma once

#include <asio/ip/udp.hpp>

#include "server/rooms/lab.hpp"

namespace physroom::net {

/// Carries datagrams to and from the lab. A reply leaves from the address that its request reached,
/// which Asio cannot arrange, so this calls recvmsg and sendmsg itself.
class UdpPort {
 public:
  UdpPort(asio::io_context& io, rooms::Lab& lab) : lab_(lab), socket_(io) {}

  /// Throws std::system_error.
  void bind(const asio::ip::udp::endpoint& endpoint);
  void start();
  void stop() { socket_.close(); }

  /// A datagram that cannot be sent is lost, like any other.
  void send(const rooms::Peer& peer, ByteView bytes);

 private:
  bool receive_one();

  rooms::Lab& lab_;
  asio::ip::udp::socket socket_;
  bool is_v6_ = false;
};

}  // namespace physroom::net
