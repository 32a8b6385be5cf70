#pragma once

#include <spdlog/common.h>

#include <unordered_map>

#include "common/net/stream.hpp"
#include "server/transport/transport.hpp"

namespace physroom::net {

/// What all of a server's TCP ports share.
struct SocketPool {
  std::size_t most_open = SIZE_MAX;
  /// Is called while that many are open, to close one that is not being used.
  std::function<void()> shed;
  std::uint64_t last_id = 0;
  /// Each socket holds a copy until it has really been closed.
  std::shared_ptr<const bool> token = std::make_shared<bool>();

  bool is_full() const { return static_cast<std::size_t>(token.use_count()) > most_open; }
};

/// Accepts connections, and carries their bytes to and from a Receiver.
class TcpPort {
 public:
  /// Broken connections are logged at `level`.
  TcpPort(asio::io_context& io, server::Receiver& receiver, Tls tls, SocketPool& pool,
          spdlog::level::level_enum level)
      : receiver_(receiver), tls_(std::move(tls)), acceptor_(io), pause_(io), pool_(pool), level_(level) {}

  /// Gives the port that was bound, or throws std::system_error.
  std::uint16_t bind(const asio::ip::tcp::endpoint& endpoint);
  void start();
  void stop();

  void send(server::ConnectionId id, ByteView bytes) { streams_.at(id)->send(bytes); }
  void await_drain(server::ConnectionId id) { streams_.at(id)->await_drain(); }
  /// How many reads there have been since the last call.
  std::size_t take_read_count() { return std::exchange(reads_, 0); }
  /// Whether another computer has connected since the last call.
  bool take_reached() { return std::exchange(is_reached_, false); }
  bool has(server::ConnectionId id) const { return streams_.contains(id); }
  void close(server::ConnectionId id) { streams_.extract(id).mapped()->close(); }

 private:
  void start_after(Duration pause);
  void adopt(asio::ip::tcp::socket socket, const asio::ip::address& from);

  server::Receiver& receiver_;
  Tls tls_;
  asio::ip::tcp::acceptor acceptor_;
  asio::ip::tcp::endpoint caller_;
  asio::steady_timer pause_;
  std::unordered_map<server::ConnectionId, std::shared_ptr<Stream>> streams_;
  SocketPool& pool_;
  spdlog::level::level_enum level_;
  bool failing_ = false;
  bool is_reached_ = false;
  std::size_t reads_ = 0;
};

}  // namespace physroom::net
