#include "common/platform/sockets.hpp"

#include <netinet/in.h>
#include <sys/socket.h>

#include <algorithm>
#include <asio/ssl/context.hpp>
#include <cstring>

namespace physroom {

/// A datagram, with room for the one control message that names our own address.
struct DatagramSlot {
  asio::ip::udp::endpoint remote;
  std::vector<std::uint8_t> bytes;
  iovec payload{};
  alignas(cmsghdr) std::array<std::uint8_t, CMSG_SPACE(sizeof(in6_pktinfo))> control{};

  msghdr header(std::size_t remote_size, std::size_t size) {
    payload = {bytes.data(), size};
    return {.msg_name = remote.data(),
            .msg_namelen = static_cast<socklen_t>(remote_size),
            .msg_iov = &payload,
            .msg_iovlen = 1,
            .msg_control = control.data(),
            .msg_controllen = control.size()};
  }
};

/// The datagrams of one system call.
struct DatagramBatch {
  std::array<DatagramSlot, DatagramChannel::batch_size> datagrams;
  std::array<mmsghdr, DatagramChannel::batch_size> headers{};
  unsigned size = 0;
};

namespace {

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

// Here SO_REUSEADDR only lets the bind pass over the last run's closed connections.
void bind_listener(asio::ip::tcp::acceptor& acceptor, const asio::ip::tcp::endpoint& endpoint) {
  acceptor.set_option(asio::socket_base::reuse_address(true));
  acceptor.bind(endpoint);
}

void trust_system_certificates(asio::ssl::context& context) { context.set_default_verify_paths(); }

struct DatagramChannel::State {
  int socket = -1;
  bool is_v6 = false;
  DatagramBatch in;
  DatagramBatch out;
};

DatagramChannel::DatagramChannel(asio::ip::udp::socket& socket, bool is_v6, std::size_t max_bytes)
    : state_(std::make_unique<State>()) {
  state_->socket = socket.native_handle();
  state_->is_v6 = is_v6;
  for (auto* batch : {&state_->in, &state_->out}) {
    for (auto& datagram : batch->datagrams) datagram.bytes.resize(max_bytes + 1);
  }
  const int on = 1;
  setsockopt(state_->socket, is_v6 ? IPPROTO_IPV6 : IPPROTO_IP, is_v6 ? IPV6_RECVPKTINFO : IP_PKTINFO, &on,
             sizeof on);
}

DatagramChannel::~DatagramChannel() = default;

unsigned DatagramChannel::receive(
    const std::function<void(const Ends&, std::span<const std::uint8_t>)>& take) {
  auto& [datagrams, headers, size] = state_->in;
  for (unsigned i = 0; i < batch_size; ++i)
    headers[i].msg_hdr = datagrams[i].header(datagrams[i].remote.capacity(), datagrams[i].bytes.size());
  size = std::max(recvmmsg(state_->socket, headers.data(), batch_size, 0, nullptr), 0);
  for (unsigned i = 0; i < size; ++i) {
    Ends ends{datagrams[i].remote};
    if (state_->is_v6) {
      const auto info = read_control<in6_pktinfo>(headers[i].msg_hdr);
      std::memcpy(ends.local.data(), &info.ipi6_addr, sizeof info.ipi6_addr);
    } else {
      const auto info = read_control<in_pktinfo>(headers[i].msg_hdr);
      std::memcpy(ends.local.data(), &info.ipi_spec_dst, sizeof info.ipi_spec_dst);
    }
    take(ends, {datagrams[i].bytes.data(), headers[i].msg_len});
  }
  return size;
}

void DatagramChannel::send(const Ends& ends, std::span<const std::uint8_t> bytes) {
  auto& out = state_->out;
  auto& datagram = out.datagrams[out.size];
  std::ranges::copy(bytes, datagram.bytes.begin());
  datagram.remote = ends.remote;
  auto& header = out.headers[out.size].msg_hdr = datagram.header(datagram.remote.size(), bytes.size());
  if (state_->is_v6) {
    in6_pktinfo info{};
    std::memcpy(&info.ipi6_addr, ends.local.data(), sizeof info.ipi6_addr);
    write_control(header, IPPROTO_IPV6, IPV6_PKTINFO, info);
  } else {
    in_pktinfo info{};
    std::memcpy(&info.ipi_spec_dst, ends.local.data(), sizeof info.ipi_spec_dst);
    write_control(header, IPPROTO_IP, IP_PKTINFO, info);
  }
  if (++out.size == batch_size) flush();
}

// The call stops at the first datagram that fails. That one is passed over, so that the rest still go.
void DatagramChannel::flush() {
  auto& out = state_->out;
  for (unsigned done = 0; done < out.size;)
    done += std::max(sendmmsg(state_->socket, &out.headers[done], out.size - done, 0), 1);
  out.size = 0;
}

}  // namespace physroom
