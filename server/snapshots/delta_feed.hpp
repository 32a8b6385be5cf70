#pragma once

#include "protocol/to_server.hpp"
#include "server/snapshots/tracked_snapshot.hpp"

namespace physroom::server {

/// Decides at which ticks one viewer is sent a SnapshotDelta, and from which snapshot. While its scene moves,
/// that is every tick. Once the viewer has acknowledged that the scene is at rest, or while its picture is
/// hidden, it is a few times a second.
class DeltaFeed {
 public:
  /// What differs from tick to tick, and from viewer to viewer.
  struct Occasion {
    const TrackedSnapshot& scene;
    int tick_rate_hz;
    bool is_by_datagram;
    /// The scene has particles, and they move.
    bool particles_move;
    /// The viewer is still to be sent some of the particles.
    bool particles_wait;
  };

  /// For the newest input so far. Its `seen` must be of a tick that has come.
  void note_input(const protocol::Input& input);
  /// A delta goes at the next tick, whatever else holds.
  void hurry() { is_hurried_ = true; }
  bool is_hurried() const { return is_hurried_; }
  bool is_hidden() const { return is_hidden_; }
  /// Since when the viewer has had this scene on show.
  Tick shown_since() const { return std::max(source_began_, hidden_until_); }

  /// Call it at every tick.
  bool is_due(const Occasion& occasion);
  /// Counts the delta as sent. It has no frame yet.
  protocol::SnapshotDelta take(const Occasion& occasion);
  /// Whether the last call of is_due() found that this viewer is sent only a few a second.
  bool is_quiet() const { return is_quiet_; }

 private:
  /// The snapshots that it is sent are those of this description and, if it is a teacher's, perhaps not
  /// redacted.
  const TrackedSnapshot* source_ = nullptr;
  std::uint32_t description_ = 0;
  Tick source_began_{};
  Tick hidden_until_{};

  Tick seen_{};
  /// What goes by TCP needs no acknowledgement.
  Tick last_streamed_{};
  Tick last_sent_{};
  /// The first delta to say that the scene is at rest, since it last moved.
  std::optional<Tick> rest_told_;
  Tick rested_until_{};
  bool is_at_rest_ = false;
  bool is_quiet_ = false;
  bool is_hidden_ = false;
  bool is_hurried_ = false;
};

}  // namespace physroom::server
