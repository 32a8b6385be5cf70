#pragma once

#include <string>
#include <unordered_map>

#include "protocol/framing.hpp"
#include "server/rooms/allowance.hpp"
#include "server/rooms/gate.hpp"
#include "server/rooms/registry.hpp"
#include "server/rooms/tick_schedule.hpp"

namespace physroom::rooms {

struct LabConfig {
  Secrets secrets;
  int tick_rate_hz = default_tick_rate_hz;
  std::string release;
  /// Scenes take this and the numbers after it, in the order that they are made.
  std::uint64_t first_seed = 1;
};

/// The whole server but its sockets and its clock: bytes and times go in, and bytes go to the outlet.
class Lab {
 public:
  Lab(LabConfig config, Outlet& outlet, Instant now);

  void connected(ConnectionId id, std::string host, Instant now);
  void received(ConnectionId id, ByteView bytes, Instant now);
  void disconnected(ConnectionId id, Instant now);
  void received_datagram(const Peer& peer, ByteView datagram, Instant now);

  /// Runs the tick that is due, if one is.
  void advance(Instant now);
  Instant next_tick() const { return schedule_.next_due(); }

  /// Tells every viewer, and hangs up.
  void shut_down();

  protocol::Status status(Instant now) const;

 private:
  struct Connection {
    ConnectionId id{};
    std::string host;
    /// It is closed then, unless the hello comes or, afterwards, any word.
    Instant deadline;
    protocol::StreamReader reader{protocol::max_to_server_bytes};
    Allowance stream_allowance;
    Allowance datagram_allowance;
    std::optional<std::pair<protocol::Hello, Gate::Decision>> waiting;
    Viewer* viewer = nullptr;
  };

  Connection* find(ConnectionId id);
  void handle_greeting(Connection& connection, const protocol::ToServer& message, Instant now);
  void handle_message(Connection& connection, const protocol::ToServer& message, Instant now);
  void greet(Connection& connection, const protocol::Hello& hello, Instant now);
  void decide(Connection& connection, const protocol::Hello& hello, const Verdict<bool>& teacher,
              Instant now);
  void welcome(Connection& connection, Viewer& viewer, Bytes token, Instant now);
  bool apply_input(Viewer& viewer, const protocol::Input& input, Instant now);
  void attend_to_deadlines(Instant now);

  void send(const Connection& connection, const protocol::ToViewer& message);
  void dismiss(Connection& connection, const Denial& why, Instant now);
  /// Forgets the connection, and gives back who was on it.
  Viewer* hang_up(Connection& connection);

  Outlet& outlet_;
  std::string release_;
  Gate gate_;
  TickSchedule schedule_;
  Registry registry_;
  std::unordered_map<ConnectionId, Connection> connections_;
  std::unordered_map<protocol::LinkId, Connection*> links_;
};

}  // namespace physroom::rooms
