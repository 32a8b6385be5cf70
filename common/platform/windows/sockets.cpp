#include "common/platform/sockets.hpp"

#include <asio/ssl/context.hpp>
#include <cstring>
// Asio brings in what it needs.
#include <mswsock.h>

namespace physroom {
namespace {

using asio::ip::address_v4;

/// Room for the one control message that names our own address.
struct Control {
  WSACMSGHDR header{};
  alignas(WSACMSGHDR) std::array<std::uint8_t, sizeof(IN6_PKTINFO)> info{};
};

/// Both kinds of information begin with the address.
constexpr std::size_t address_bytes(bool is_v4) { return is_v4 ? sizeof(IN_ADDR) : sizeof(IN6_ADDR); }

template <class Input, class Output = DWORD>
Output control_socket(SOCKET socket, DWORD code, Input input) {
  Output output{};
  DWORD size = 0;
  WSAIoctl(socket, code, &input, sizeof input, static_cast<void*>(&output), sizeof output, &size, nullptr,
           nullptr);
  return output;
}

}  // namespace

// Here SO_REUSEADDR would let two programs share the port, and SO_EXCLUSIVEADDRUSE would keep it from us
// until the last run's connections had timed out, so neither is set. But a wildcard can be bound while
// another program has a narrower address, and that program then gets the connections. So the two that matter
// are tried first.
void bind_listener(asio::ip::tcp::acceptor& acceptor, const asio::ip::tcp::endpoint& endpoint) {
  if (endpoint.address().is_unspecified() && endpoint.port() != 0) {
    for (const auto& narrower : {address_v4::any(), address_v4::loopback()})
      asio::ip::tcp::acceptor(acceptor.get_executor(), asio::ip::tcp::v4()).bind({narrower, endpoint.port()});
  }
  acceptor.bind(endpoint);
}

void trust_system_certificates(asio::ssl::context& context) {
  SSL_CTX_load_verify_store(context.native_handle(), "org.openssl.winstore://");
}

struct DatagramChannel::State {
  SOCKET socket = INVALID_SOCKET;
  LPFN_WSARECVMSG receive_message = nullptr;
  std::vector<char> bytes;
};

DatagramChannel::DatagramChannel(asio::ip::udp::socket& socket, bool is_v6, std::size_t max_bytes)
    : state_(std::make_unique<State>()) {
  const SOCKET handle = state_->socket = socket.native_handle();
  state_->bytes.resize(max_bytes);
  state_->receive_message =
      control_socket<GUID, LPFN_WSARECVMSG>(handle, SIO_GET_EXTENSION_FUNCTION_POINTER, WSAID_WSARECVMSG);
  // Otherwise each datagram to a viewer that has gone makes a later read fail, with WSAECONNRESET.
  control_socket<BOOL>(handle, SIO_UDP_CONNRESET, FALSE);
  // A socket for both kinds of address needs both options.
  const DWORD on = 1;
  setsockopt(handle, IPPROTO_IP, IP_PKTINFO, reinterpret_cast<const char*>(&on), sizeof on);
  if (is_v6) setsockopt(handle, IPPROTO_IPV6, IPV6_PKTINFO, reinterpret_cast<const char*>(&on), sizeof on);
}

DatagramChannel::~DatagramChannel() = default;

unsigned DatagramChannel::receive(
    const std::function<void(const Ends&, std::span<const std::uint8_t>)>& take) {
  for (unsigned count = 0; count < batch_size; ++count) {
    Ends ends;
    std::array<Control, 2> controls{};
    WSABUF payload{static_cast<ULONG>(state_->bytes.size()), state_->bytes.data()};
    WSAMSG message{.name = ends.remote.data(),
                   .namelen = static_cast<INT>(ends.remote.capacity()),
                   .lpBuffers = &payload,
                   .dwBufferCount = 1,
                   .Control = {sizeof controls, reinterpret_cast<char*>(controls.data())}};
    DWORD size = 0;
    if (state_->receive_message(state_->socket, &message, &size, nullptr, nullptr) != 0) {
      if (WSAGetLastError() == WSAEWOULDBLOCK) return count;
      continue;  // it was too long, or is the report of an earlier datagram's failure
    }
    for (auto* each = WSA_CMSG_FIRSTHDR(&message); each != nullptr; each = WSA_CMSG_NXTHDR(&message, each)) {
      // An IPv4 address is kept in the last four bytes, where its IPv6 form has it too.
      const auto bytes = address_bytes(each->cmsg_level == IPPROTO_IP);
      std::memcpy(&ends.local[ends.local.size() - bytes], WSA_CMSG_DATA(each), bytes);
    }
    take(ends, {reinterpret_cast<const std::uint8_t*>(payload.buf), size});
  }
  return batch_size;
}

// The control message follows the viewer's kind of address, and not the socket's.
void DatagramChannel::send(const Ends& ends, std::span<const std::uint8_t> bytes) {
  auto remote = ends.remote;
  const bool is_v4 = remote.address().is_v4() || remote.address().to_v6().is_v4_mapped();
  const std::size_t info_bytes = is_v4 ? sizeof(IN_PKTINFO) : sizeof(IN6_PKTINFO);
  static_assert(IP_PKTINFO == IPV6_PKTINFO);
  Control control{{.cmsg_len = sizeof(WSACMSGHDR) + info_bytes,
                   .cmsg_level = is_v4 ? INT{IPPROTO_IP} : INT{IPPROTO_IPV6},
                   .cmsg_type = IP_PKTINFO}};
  std::memcpy(control.info.data(), &ends.local[ends.local.size() - address_bytes(is_v4)],
              address_bytes(is_v4));
  WSABUF payload{static_cast<ULONG>(bytes.size()),
                 reinterpret_cast<char*>(const_cast<std::uint8_t*>(bytes.data()))};
  WSAMSG message{
      .name = remote.data(),
      .namelen = static_cast<INT>(remote.size()),
      .lpBuffers = &payload,
      .dwBufferCount = 1,
      .Control = {static_cast<ULONG>(WSA_CMSG_SPACE(info_bytes)), reinterpret_cast<char*>(&control)}};
  DWORD sent = 0;
  WSASendMsg(state_->socket, &message, 0, &sent, nullptr, nullptr);
}

void DatagramChannel::flush() {}  // Windows has no call for many datagrams, so each has gone already

}  // namespace physroom
