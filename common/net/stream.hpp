#pragma once

#include <array>
#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "common/bytes.hpp"

namespace physroom {

/// A TCP connection that reads without end and writes in order, and never blocks.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  struct Handlers {
    std::function<void(ByteView)> received;
    /// Called once, from the event loop, unless close() came first.
    std::function<void(const std::string& why)> broke;
  };

  static std::shared_ptr<Stream> open(asio::ip::tcp::socket socket, Handlers handlers);
  Stream(asio::ip::tcp::socket socket, Handlers handlers);

  /// Queues bytes. A peer that lets too many pile up unread is cut off.
  void send(ByteView bytes);

  /// Sends what is queued, for a moment at most, and hangs up. No handler is called afterwards.
  void close();

 private:
  void read();
  void write();
  void drop(const std::string& why);

  asio::ip::tcp::socket socket_;
  asio::steady_timer linger_;
  Handlers handlers_;
  std::array<std::uint8_t, 2048> incoming_{};
  Bytes writing_;
  Bytes queued_;
  bool closed_ = false;
};

}  // namespace physroom
