#include "server/net/udp_port.hpp"

#include <asio/ip/v6_only.hpp>

namespace physroom::net {

using asio::ip::udp;

namespace {

server::Peer peer_of(const DatagramChannel::Ends& ends) {
  const auto address = ends.remote.address();
  const auto v6 = address.is_v6() ? address.to_v6() : make_address_v6(asio::ip::v4_mapped, address.to_v4());
  return {v6.to_bytes(), ends.local, static_cast<std::uint32_t>(v6.scope_id()), ends.remote.port()};
}

}  // namespace

void UdpPort::bind(const udp::endpoint& endpoint) {
  constexpr int buffer_bytes = 4 << 20;  // a whole school's snapshots leave in one burst
  is_v6_ = endpoint.address().is_v6();
  socket_.close();
  socket_.open(endpoint.protocol());
  if (is_v6_) socket_.set_option(asio::ip::v6_only(false));
  socket_.set_option(udp::socket::send_buffer_size(buffer_bytes));
  socket_.set_option(udp::socket::receive_buffer_size(buffer_bytes));
  socket_.non_blocking(true);
  channel_ = std::make_unique<DatagramChannel>(socket_, is_v6_, protocol::max_sealed_datagram_bytes);
  socket_.bind(endpoint);
}

void UdpPort::start() {
  socket_.async_wait(udp::socket::wait_read, [this](asio::error_code) {
    if (!socket_.is_open()) return;
    receive();
    start();
  });
}

void UdpPort::receive() {
  constexpr int most_batches = 8;  // a flood must not keep the tick waiting
  auto count = DatagramChannel::batch_size;
  for (int batches = 0; batches < most_batches && count == DatagramChannel::batch_size; ++batches) {
    count = channel_->receive([this](const DatagramChannel::Ends& ends, ByteView bytes) {
      core_.received_datagram(peer_of(ends), bytes, Clock::now());
    });
    received_ += count;
  }
  flush();
}

void UdpPort::send(const server::Peer& peer, ByteView bytes) {
  if (bytes.size() > protocol::max_sealed_datagram_bytes)
    throw std::logic_error("a datagram is over the limit");
  const asio::ip::address_v6 address(peer.address, peer.scope);
  channel_->send({is_v6_ ? udp::endpoint(address, peer.port)
                         : udp::endpoint(make_address_v4(asio::ip::v4_mapped, address), peer.port),
                  peer.local_address},
                 bytes);
}

}  // namespace physroom::net
