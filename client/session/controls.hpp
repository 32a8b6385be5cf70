#pragma once

#include "common/scene_keys.hpp"
#include "protocol/to_server.hpp"

namespace physroom::session {

/// What the student is doing, and when to tell the server.
class Controls {
 public:
  /// Call it for each change and for each frame. Only these calls renew the lease, so that keys are let
  /// go when the thread that reads them stops, though the network's thread runs on.
  void hold(KeySet keys, std::optional<protocol::Drag> drag);
  void turn(const protocol::Camera& camera);

  void acknowledged(std::uint32_t edge);
  /// Presses that the old connection never delivered are dropped.
  void start_over();
  /// Whether nobody can see the picture.
  void set_hidden(bool hidden) { urgent_ |= std::exchange(is_hidden_, hidden) != hidden; }
  /// A delta has come. If the next will be a while, it is answered, and then no more need be sent.
  void heard(bool is_quiet) {
    is_quiet_ = is_quiet;
    owes_answer_ = true;
  }
  /// Makes an input due now.
  void hurry() { urgent_ = true; }

  /// The next input, if one is due. The caller adds the link, the clock and the acknowledgement.
  /// `is_overdue` says that a delta should have come by now, and is to be asked for.
  std::optional<protocol::Input> take_input(Instant now, bool is_overdue = false);

 private:
  Duration interval(bool is_overdue) const;

  KeySet keys_;
  std::optional<protocol::Drag> drag_;
  bool grip_is_fresh_ = false;
  std::vector<protocol::KeyEdge> edges_;
  std::uint32_t last_edge_ = 0;
  protocol::Camera camera_;
  bool camera_moved_ = false;

  std::uint32_t sequence_ = 0;
  Instant last_sent_;
  Instant last_grip_;
  bool urgent_ = true;
  bool is_hidden_ = false;
  bool is_quiet_ = false;
  bool owes_answer_ = false;
};

}  // namespace physroom::session
