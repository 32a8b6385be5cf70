#pragma once

#include "server/connections/connection_table.hpp"
#include "server/school/authenticator.hpp"

namespace physroom::server {

/// Answers a pending connection's Hello, with a Welcome or a Farewell.
class Handshake {
 public:
  struct Config {
    int tick_rate_hz = 0;
    bool needs_tls = false;
  };

  Handshake(Config config, School& school, const ServerPools& pools, ConnectionTable& connections)
      : config_(config), school_(school), pools_(pools), authenticator_(school), connections_(connections) {}

  /// It may leave the Hello in `connection.delayed`. Then call finish() with that at the connection's
  /// deadline.
  void begin(Connection& connection, const protocol::Hello& hello, Instant now);
  /// The credentials are checked again, as they may have been changed meanwhile.
  void finish(Connection& connection, const protocol::Hello& hello, Instant now);

 private:
  void admit(Connection& connection, const protocol::Hello& hello, const Verdict<Admission>& admission,
             Instant now);
  /// False if the connection has been refused, as a later one has the same student.
  bool displace(Connection& connection, const Participant& participant, Instant now);
  void leave_other_classes(const SchoolClass& joined, const std::string& token_digest, Instant now);
  void welcome(Connection& connection, const protocol::Hello& hello, Participant& participant, Bytes token,
               Instant now);
  void refuse(Connection& connection, const Denial& why, Instant now);

  Config config_;
  School& school_;
  const ServerPools& pools_;
  Authenticator authenticator_;
  ConnectionTable& connections_;
};

}  // namespace physroom::server
