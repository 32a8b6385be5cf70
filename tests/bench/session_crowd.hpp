#pragma once

#include <deque>

#include "client/session/session.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/raw_client.hpp"

namespace physroom::test {

/// Real sessions on one thread, so that the server hears just what viewers would send it. They are in
/// `balls`.
class SessionCrowd {
 public:
  struct Cost {
    double share_of_core = 0;
    /// For each student, both ways, without the headers of IP, TCP and UDP.
    double kbit_s = 0;
    double snapshots_s = 0;
  };

  /// They join by UDP, or by WebSocket as the page does.
  SessionCrowd(Server& server, int students, const protocol::Hello& hello, bool on_web);

  /// In one room of every `rooms_for_each_moving`, all five lift their balls once a second.
  Cost measure(Duration time, int rooms_for_each_moving);

 private:
  struct Member {
    Member(const Server& server, const protocol::Hello& hello, bool on_web, std::size_t& snapshots);

    RawClient stream;
    std::optional<RawClient> datagrams;
    session::Session session;
    /// Of a WebSocket: the answer to its request, or the start of a frame.
    std::string unread;
    bool is_upgraded = false;
  };

  void attend(Member& member, bool presses);
  static void unwrap(Member& member, ByteView bytes, Instant now);
  void play(Duration time, int rooms_for_each_moving);

  Server& server_;
  std::deque<Member> members_;
  std::size_t bytes_ = 0;
  std::size_t snapshots_ = 0;
};

}  // namespace physroom::test
