#pragma once

#include <asio/ip/tcp.hpp>
#include <asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "common/bytes.hpp"
#include "common/net/tls.hpp"

namespace physroom {

/// A TCP connection, with or without TLS, that reads without end and writes in order, and never blocks.
class Stream : public std::enable_shared_from_this<Stream> {
 public:
  struct Handlers {
    std::function<void(ByteView)> received;
    /// Called once, from the event loop, unless close() came first.
    std::function<void(const std::string& why)> broke;
    /// Called when a TLS handshake is done, before anything is received.
    std::function<void()> encrypted;
    /// Called when bytes that had to wait have all been handed to the system, and after await_drain().
    std::function<void()> drained;
  };

  /// With TLS, nothing is sent unless the server's certificate is trusted and is for this host.
  static std::shared_ptr<Stream> to_server(asio::ip::tcp::socket socket, Handlers handlers, const Tls& tls,
                                           const std::string& host);
  /// TLS is used if the client begins with it. One that does not can then be told why it is turned away.
  static std::shared_ptr<Stream> from_client(asio::ip::tcp::socket socket, Handlers handlers, const Tls& tls);

  Stream(asio::ip::tcp::socket socket, Handlers handlers);
  ~Stream();

  /// Sends bytes, or queues them. A peer that lets too many pile up unread is cut off.
  void send(ByteView bytes);
  void await_drain();

  /// Sends what is queued, for a moment at most, and hangs up. No handler is called afterwards.
  void close();

 private:
  struct Cipher;

  void choose_by_first_byte(const Tls& tls);
  void shake_hands(bool as_client);
  void begin();
  void read();
  void write();
  void report_if_drained();
  void end_writing();
  void drop(const std::string& why);

  asio::ip::tcp::socket socket_;
  std::unique_ptr<Cipher> cipher_;
  asio::steady_timer linger_;
  Handlers handlers_;
  /// It grows whenever a read fills it.
  Bytes incoming_ = Bytes(256);
  Bytes writing_;
  Bytes queued_;
  bool has_begun_ = false;
  bool closed_ = false;
};

}  // namespace physroom
