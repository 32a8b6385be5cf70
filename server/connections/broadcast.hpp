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
/// to a rate, the DeltaFeed and the SnapshotThrottle may skip the rest, and the ParticleBudget limits the
/// particles.
///
/// A write to a TCP socket costs the same however little it holds, and more than all the rest of a student's
/// share of the work. So when very many viewers are on TCP or WebSockets, each gets two ticks' messages in
/// one write. Half of their snapshots are then a tick late.
class Broadcast {
 public:
  static constexpr std::size_t most_unpaired_viewers = 400;

  /// `stream_viewers` are those of them that the last tick found to need every snapshot.
  Broadcast(const TickSchedule& schedule, Instant now, ConnectionTable& connections,
            std::size_t stream_viewers)
      : schedule_(schedule),
        now_(now),
        connections_(connections),
        pairs_ticks_(stream_viewers > most_unpaired_viewers && schedule.rate_hz() >= default_tick_rate_hz) {}

  void send_to(Participant& participant);
  std::size_t stream_viewers() const { return stream_viewers_; }

 private:
  void send_updates_if_due(Participant& participant, Presence& presence, SceneInstance& scene);
  /// Each puts the snapshot into `bytes`, or if it outgrows a datagram into what is held for TCP.
  void add_snapshot(TrackedSnapshot& snapshot, const protocol::Frame& frame, Presence& presence,
                    Bytes& bytes) const;
  void add_delta(const DeltaFeed::Occasion& occasion, const protocol::Frame& frame, bool has_particles,
                 Presence& presence, Bytes& bytes) const;
  bool are_particles_due(const scenes::ParticleCloud& cloud, const TrackedSnapshot& snapshot,
                         const Presence& presence) const;
  /// Gives how many particles the scene has.
  template <class Send>
  std::size_t send_particles(SceneInstance& scene, const scenes::ParticleCloud& cloud, Presence& presence,
                             const Send& send) const;

  const TickSchedule& schedule_;
  Instant now_;
  ConnectionTable& connections_;
  bool pairs_ticks_;
  std::size_t stream_viewers_ = 0;
};

}  // namespace physroom::server
