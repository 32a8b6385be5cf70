#pragma once

#include <asio/ip/udp.hpp>
#include <deque>
#include <mutex>

#include "client/net/destination.hpp"
#include "client/net/dialer.hpp"
#include "client/session/session.hpp"
#include "client/session/viewer_constants.hpp"
#include "common/net/stream.hpp"

namespace physroom::net {

/// A session on real sockets, which belong to the thread that runs the event loop. It must outlive that run.
class SessionSockets {
 public:
  SessionSockets(asio::io_context& io, Destination server, session::Join join,
                 session::Session::SnapshotListener listener);

  /// Calls `use` with the session to itself, from any thread. What that gives rise to waits for poll().
  template <class Use>
  auto with(const Use& use) {
    const std::scoped_lock lock(mutex_);
    return std::invoke(use, session_);
  }

  /// Call it at least every session::poll_time, until it gives false for a session that has ended.
  bool poll();

 private:
  template <class Event>
  bool update(const Event& event);
  void redial();
  void cancel_dials(std::size_t kept);
  void adopt(asio::ip::tcp::socket socket);
  void await_datagram();

  asio::io_context& io_;
  Destination server_;
  std::mutex mutex_;
  session::Session session_;

  int connection_ = 0;
  std::deque<std::shared_ptr<Dialer>> dialers_;
  std::shared_ptr<Stream> stream_;
  asio::ip::udp::socket udp_{io_};
  std::array<std::uint8_t, protocol::max_sealed_datagram_bytes + 1> datagram_{};
};

}  // namespace physroom::net
