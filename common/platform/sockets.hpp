#pragma once

// What Asio leaves to each system.

#include <array>
#include <asio/ip/tcp.hpp>
#include <asio/ip/udp.hpp>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace asio::ssl {
class context;  // NOLINT(readability-identifier-naming): Asio's own, which is slow to include
}

namespace physroom {

/// Binds an open acceptor. It works at once after a restart, and throws std::system_error if another program
/// is listening there.
void bind_listener(asio::ip::tcp::acceptor& acceptor, const asio::ip::tcp::endpoint& endpoint);

void trust_system_certificates(asio::ssl::context& context);

/// Reads and writes a server's datagrams, so that a reply leaves from the address that its request reached.
/// Where the system can, it handles many in one call.
class DatagramChannel {
 public:
  static constexpr unsigned batch_size = 32;

  struct Ends {
    asio::ip::udp::endpoint remote;
    /// Which of our addresses, in a form that only this class reads.
    std::array<std::uint8_t, 16> local{};
  };

  /// The socket must be open and non-blocking, and not yet bound.
  DatagramChannel(asio::ip::udp::socket& socket, bool is_v6, std::size_t max_bytes);
  DatagramChannel(const DatagramChannel&) = delete;
  DatagramChannel& operator=(const DatagramChannel&) = delete;
  ~DatagramChannel();

  /// Passes on up to a batch of those that are waiting, and gives how many it read. One that is too long is
  /// dropped, or cut to one byte over the limit.
  unsigned receive(const std::function<void(const Ends&, std::span<const std::uint8_t>)>& take);

  /// It may wait for flush(). A datagram that cannot be sent is lost, like any other.
  void send(const Ends& ends, std::span<const std::uint8_t> bytes);
  void flush();

 private:
  struct State;

  std::unique_ptr<State> state_;
};

}  // namespace physroom
