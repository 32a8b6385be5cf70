#include "tests/support/raw_client.hpp"

#include <arpa/inet.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace physroom::test {
namespace {

void receive_each(int socket, int flags, const std::function<void(ByteView)>& use) {
  std::array<std::uint8_t, 16384> piece;
  for (ssize_t size = 0; (size = recv(socket, piece.data(), piece.size(), flags)) > 0;)
    use(ByteView(piece).first(size));
}

Bytes receive_all(int socket, int flags) {
  Bytes bytes;
  receive_each(socket, flags, [&](ByteView piece) { append(bytes, piece); });
  return bytes;
}

}  // namespace

RawClient::RawClient(const Address& server, bool datagrams)
    : socket_(socket(AF_INET, (datagrams ? SOCK_DGRAM : SOCK_STREAM) | SOCK_CLOEXEC, 0)) {
  sockaddr_in address{.sin_family = AF_INET, .sin_port = htons(server.port)};
  if (inet_pton(AF_INET, server.host.c_str(), &address.sin_addr) != 1 ||
      connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot connect");
  }
}

RawClient::~RawClient() { close(socket_); }

bool RawClient::send(ByteView bytes) const {
  return ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
}

Bytes RawClient::take() const { return receive_all(socket_, MSG_DONTWAIT); }
void RawClient::take_each(const std::function<void(ByteView)>& use) const {
  receive_each(socket_, MSG_DONTWAIT, use);
}

Bytes RawClient::take_until_closed() const { return receive_all(socket_, 0); }

}  // namespace physroom::test
