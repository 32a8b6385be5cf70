#pragma once

#include <memory>
#include <set>
#include <string>
#include <unordered_map>

#include "protocol/framing.hpp"
#include "protocol/verdict.hpp"
#include "server/rooms/participant.hpp"
#include "server/scheduling/cpu_budget.hpp"

namespace physroom::server {

/// One TCP or WebSocket connection. It is pending until its Hello has been accepted.
struct Connection {
  /// Four seconds' worth of messages may come at once, as they do after a stall.
  static constexpr Duration burst = 4s;

  ConnectionId id{};
  std::string host;
  bool is_encrypted = false;
  bool is_web = false;
  /// When it is closed for silence, or its delayed Hello is answered. This may be set later directly, but
  /// earlier only by ConnectionTable::set_deadline().
  Instant deadline;
  protocol::StreamReader reader{protocol::max_to_server_bytes};
  RateLimiter stream_limiter{burst};
  RateLimiter datagram_limiter{burst};
  RateLimiter answer_limiter{1s};
  RateLimiter cpu_limiter = CpuBudget::sender_limiter();
  /// A Hello whose answer is held back to slow down guessing.
  std::unique_ptr<protocol::Hello> delayed;
  /// Null while it is pending.
  Participant* participant = nullptr;
  /// The answers to its requests that have not been sent, in order. An empty one is not ready yet.
  std::vector<std::shared_ptr<Bytes>> answers;
};

/// The open connections, their deadlines, and which of them have messages waiting. Everything that the core
/// sends passes through here and is counted.
class ConnectionTable {
 public:
  explicit ConnectionTable(Sender& sender) : sender_(sender) {}

  void open(ConnectionId id, std::string host, Instant now);
  /// Puts a participant on a pending connection, with the link and the keys of their Welcome.
  void bind(Connection& connection, Participant& participant, const protocol::Hello& hello,
            const protocol::Welcome& welcome);
  void set_deadline(Connection& connection, Instant deadline);
  /// Notes that it has messages which must wait for a later tick.
  void defer(const Connection& connection) { deferred_.insert(connection.id); }
  bool is_deferred(ConnectionId id) const { return deferred_.contains(id); }

  /// Each gives null if there is none.
  Connection* find(ConnectionId id);
  Connection* find(protocol::LinkId link);
  Connection* any() { return connections_.empty() ? nullptr : &connections_.begin()->second; }
  Connection* oldest_pending() { return pending_.empty() ? nullptr : find(*pending_.begin()); }
  std::size_t pending_count() const { return pending_.size(); }

  std::vector<ConnectionId> overdue(Instant now);
  /// Those whose messages have used the least processor time come first.
  std::vector<ConnectionId> take_deferred();

  void send_message(const Connection& connection, const protocol::ToViewer& message);
  void send(ConnectionId id, ByteView bytes);
  /// It is sealed if that viewer's are.
  void send_datagram(Presence& to, const Peer& peer, ByteView bytes);
  void await_drain(ConnectionId id) { sender_.await_drain(id); }
  void flush() { sender_.flush(); }
  /// Closes and forgets the connection, and disconnects its participant. Gives that participant, or null.
  Participant* hang_up(Connection& connection);

  void report(protocol::Status& status) const;

 private:
  Sender& sender_;
  std::unordered_map<ConnectionId, Connection> connections_;
  std::unordered_map<protocol::LinkId, Connection*> links_;
  std::set<ConnectionId> pending_;  // the oldest first, as ids rise with time
  std::set<ConnectionId> deferred_;
  /// No connection's deadline is before this.
  Instant soonest_deadline_ = Instant::max();

  /// Reused, to save an allocation for each datagram.
  Bytes sealed_;
  std::uint64_t stream_bytes_ = 0;
  std::uint64_t datagram_bytes_ = 0;
  std::uint64_t datagrams_ = 0;
};

}  // namespace physroom::server
