#include "server/net/udp_port.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <asio/ip/v6_only.hpp>
#include <cstring>

namespace physroom::net {
namespace {

using asio::ip::udp;

/// A datagram's header, with room for the one control message that names our own address.
struct Envelope {
  udp::endpoint remote;
  iovec payload{};
  alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control{};

  msghdr header(std::size_t remote_size) {
    return {.msg_name = remote.data(),
            .msg_namelen = static_cast<socklen_t>(remote_size),
            .msg_iov = &payload,
            .msg_iovlen = 1,
            .msg_control = control.data(),
            .msg_controllen = control.size()};
  }
};

template <class Info>
Info read_control(const msghdr& header) {
  Info info{};
  if (const cmsghdr* control = CMSG_FIRSTHDR(&header)) std::memcpy(&info, CMSG_DATA(control), sizeof info);
  return info;
}

template <class Info>
void write_control(msghdr& header, int level, int type, const Info& info) {
  auto* control = static_cast<cmsghdr*>(header.msg_control);
  *control = {.cmsg_len = CMSG_LEN(sizeof info), .cmsg_level = level, .cmsg_type = type};
  std::memcpy(CMSG_DATA(control), &info, sizeof info);
  header.msg_controllen = CMSG_SPACE(sizeof info);
}

}  // namespace

void UdpPort::bind(const udp::endpoint& endpoint) {
  constexpr int buffer_bytes = 4 << 20;  // a whole school's snapshots leave in one burst
  is_v6_ = endpoint.address().is_v6();
  socket_.close();
  socket_.open(endpoint.protocol());
  if (is_v6_) socket_.set_option(asio::ip::v6_only(false));
  const int on = 1;
  setsockopt(socket_.native_handle(), is_v6_ ? IPPROTO_IPV6 : IPPROTO_IP,
             is_v6_ ? IPV6_RECVPKTINFO : IP_PKTINFO, &on, sizeof on);
  socket_.set_option(udp::socket::send_buffer_size(buffer_bytes));
  socket_.set_option(udp::socket::receive_buffer_size(buffer_bytes));
  socket_.non_blocking(true);
  socket_.bind(endpoint);
}

void UdpPort::start() {
  socket_.async_wait(udp::socket::wait_read, [this](asio::error_code) {
    if (!socket_.is_open()) return;
    constexpr int most_in_a_row = 64;  // a flood must not keep the tick waiting
    for (int i = 0; i < most_in_a_row && receive_one(); ++i) {
    }
    start();
  });
}

bool UdpPort::receive_one() {
  std::array<std::uint8_t, protocol::max_datagram_bytes + 1>
      buffer;  // one more, to tell one that is too long
  Envelope envelope{.payload = {buffer.data(), buffer.size()}};
  auto header = envelope.header(envelope.remote.capacity());
  const auto size = recvmsg(socket_.native_handle(), &header, 0);
  if (size < 0) return false;

  const auto address = envelope.remote.address();
  rooms::Peer peer{.port = envelope.remote.port()};
  if (is_v6_) {
    const auto info = read_control<in6_pktinfo>(header);
    peer.address = address.to_v6().to_bytes();
    peer.scope = address.to_v6().scope_id();
    std::memcpy(peer.local_address.data(), &info.ipi6_addr, sizeof info.ipi6_addr);
  } else {
    const auto info = read_control<in_pktinfo>(header);
    peer.address = make_address_v6(asio::ip::v4_mapped, address.to_v4()).to_bytes();
    std::memcpy(peer.local_address.data(), &info.ipi_spec_dst, sizeof info.ipi_spec_dst);
  }
  lab_.received_datagram(peer, {buffer.data(), static_cast<std::size_t>(size)}, Clock::now());
  return true;
}

void UdpPort::send(const rooms::Peer& peer, ByteView bytes) {
  const asio::ip::address_v6 address(peer.address, peer.scope);
  Envelope envelope{.remote = is_v6_
                                  ? udp::endpoint(address, peer.port)
                                  : udp::endpoint(make_address_v4(asio::ip::v4_mapped, address), peer.port),
                    .payload = {const_cast<std::uint8_t*>(bytes.data()), bytes.size()}};
  auto header = envelope.header(envelope.remote.size());
  if (is_v6_) {
    in6_pktinfo info{};
    std::memcpy(&info.ipi6_addr, peer.local_address.data(), sizeof info.ipi6_addr);
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
  } else {
    in_pktinfo info{};
    std::memcpy(&info.ipi_spec_dst, peer.local_address.data(), sizeof info.ipi_spec_dst);
    write_control(header, IPPROTO_IP, IP_PKTINFO, info);
  }
  sendmsg(socket_.native_handle(), &header, 0);
}

}  // namespace physroom::net
