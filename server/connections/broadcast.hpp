#pragma once

#include "server/connections/connection_table.hpp"
#include "server/scheduling/tick_schedule.hpp"

namespace physroom::server {

/// The scenes that a viewer of this revision can draw.
std::vector<protocol::SceneEntry> list_scenes(const scenes::SceneLibrary& library, std::uint16_t revision);

/// Sends whichever of the roster, briefing, list of scenes, table news, description and values have changed
/// since this viewer was last sent them. Several changes between two calls make one message. Gives the number
/// of bytes sent.
std::size_t send_updates(Participant& participant, ConnectionTable& connections);

/// What one tick sends: to each viewer any updates, and then the snapshot and the particles. Updates are held
/// to a rate, the SnapshotThrottle may skip the rest, and the ParticleBudget limits the particles.
///
/// A write to a TCP socket costs the same however little it holds, and more than all the rest of a student's
/// share of the work. So when very many viewers are on TCP or WebSockets, each gets two ticks' messages in
/// one write. Half of their snapshots are then a tick late.
class Broadcast {
 public:
  static constexpr std::size_t most_unpaired_viewers = 400;

  /// `stream_viewers` is as the last tick counted them.
  Broadcast(const TickSchedule& schedule, Instant now, ConnectionTable& connections, std::string_view lesson,
            std::size_t stream_viewers)
      : schedule_(schedule),
        now_(now),
        connections_(connections),
        lesson_(lesson),
        pairs_ticks_(stream_viewers > most_unpaired_viewers && schedule.rate_hz() >= default_tick_rate_hz) {}

  void send_to(Participant& participant);
  std::size_t stream_viewers() const { return stream_viewers_; }

 private:
  /// Gives how many particles the scene has.
  template <class Send>
  std::size_t send_particles(SceneInstance& scene, Presence& presence, const Send& send) const;

  const TickSchedule& schedule_;
  Instant now_;
  ConnectionTable& connections_;
  std::string_view lesson_;
  bool pairs_ticks_;
  std::size_t stream_viewers_ = 0;
};

}  // namespace physroom::server
