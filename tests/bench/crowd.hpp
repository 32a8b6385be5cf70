#pragma once

#include <list>

#include "protocol/framing.hpp"
#include "protocol/to_server.hpp"
#include "tests/support/programs.hpp"
#include "tests/support/raw_client.hpp"

namespace physroom::test {

/// Students on WebSockets or plain TCP who mostly watch. They are cheap enough to share two cores with the
/// server.
class Crowd {
 public:
  Crowd(const Server& server, bool on_web);

  void join(const protocol::Hello& hello = {});
  /// Each sends it.
  void send(const protocol::ToServer& message) const;
  /// From the next input on, each presses every key and holds it.
  void press_keys();
  /// Reads what has come for each, and sends each an input. Call it every 90 ms.
  void attend();
  void leave();

  std::size_t size() const { return students_.size(); }
  /// How many have had a snapshot.
  std::size_t pictured() const { return pictured_; }

 private:
  struct Member {
    explicit Member(const Address& server) : socket(server) {}
    RawClient socket;
    /// All that has come, until there is a snapshot in it.
    std::optional<std::string> heard{""};
  };

  Bytes wrapped(const protocol::ToServer& message) const;
  bool holds_snapshot(const std::string& heard) const;

  Address address_;
  bool on_web_;
  std::list<Member> students_;
  std::size_t pictured_ = 0;

  /// One more viewer, whose newest tick all the others acknowledge.
  RawClient timekeeper_;
  protocol::StreamReader reader_{protocol::max_to_viewer_bytes};
  protocol::Input input_;
  std::uint32_t last_edge_ = 0;
};

}  // namespace physroom::test
