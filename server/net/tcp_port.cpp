#include "server/net/tcp_port.hpp"

#include <spdlog/spdlog.h>

#include <asio/ip/v6_only.hpp>

#include "common/platform/sockets.hpp"

#include "common/address.hpp"

namespace physroom::net {

using asio::ip::tcp;

std::uint16_t TcpPort::bind(const tcp::endpoint& endpoint) {
  acceptor_.close();
  acceptor_.open(endpoint.protocol());
  if (endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
  bind_listener(acceptor_, endpoint);
  acceptor_.listen();
  return acceptor_.local_endpoint().port();
}

// A caller who finds the pool full waits in the system's queue.
void TcpPort::start() {
  if (pool_.is_full()) {
    pool_.shed();
    return start_after(5ms);
  }
  acceptor_.async_accept(caller_, [this](asio::error_code error, tcp::socket socket) {
    if (!acceptor_.is_open()) return;
    if (error && !failing_) spdlog::warn("cannot accept connections for now: {}", error.message());
    failing_ = bool(error);
    if (!error) {
      adopt(std::move(socket), caller_.address());
      start();
      return;
    }
    // With no file descriptors left, the new connection stays in the queue, so trying again at once would
    // spin.
    start_after(100ms);
  });
}

void TcpPort::start_after(Duration pause) {
  pause_.expires_after(pause);
  pause_.async_wait([this](asio::error_code) {
    if (acceptor_.is_open()) start();
  });
}

void TcpPort::stop() {
  acceptor_.close();
  pause_.cancel();
}

void TcpPort::adopt(tcp::socket socket, const asio::ip::address& from) {
  // Left to itself, the kernel would keep megabytes for each viewer that does not read.
  constexpr int kernel_buffer_bytes = 128 << 10;
  asio::error_code already_broken;
  socket.set_option(tcp::socket::send_buffer_size(kernel_buffer_bytes), already_broken);

  const server::ConnectionId id{++pool_.last_id};
  const bool is_ipv4 = from.is_v6() && from.to_v6().is_v4_mapped();
  auto host = is_ipv4 ? make_address_v4(asio::ip::v4_mapped, from.to_v6()).to_string() : from.to_string();
  is_reached_ =
      is_reached_ || (!is_loopback(host) && from != socket.local_endpoint(already_broken).address());
  streams_[id] =
      Stream::from_client(std::move(socket),
                          {.received =
                               [this, id](ByteView bytes) {
                                 ++reads_;
                                 receiver_.received(id, bytes, Clock::now());
                               },
                           .broke =
                               [this, id, host, token = pool_.token](const std::string& why) {
                                 spdlog::log(level_, "the connection from {} ended: {}", host, why);
                                 receiver_.disconnected(id, Clock::now());
                               },
                           .encrypted = [this, id] { receiver_.encrypted(id); },
                           .drained = [this, id] { receiver_.drained(id); }},
                          tls_);
  receiver_.connected(id, std::move(host), Clock::now());
}

}  // namespace physroom::net
