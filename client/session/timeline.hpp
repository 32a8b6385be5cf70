#pragma once

#include <deque>

#include "client/session/leaf_predictor.hpp"
#include "client/session/particle_tracks.hpp"
#include "client/session/picture.hpp"
#include "client/session/playout.hpp"

namespace physroom::session {

/// What a SnapshotDelta says of the ticks around it.
struct Pacing {
  Duration quiet{};
  bool at_rest = false;
  Tick rested_until{};
};

/// The last second of snapshots, and the pictures between them. The snapshots that a scene at rest is not
/// sent are made up here: ahead of the picture, and again when the server says how long the rest lasted.
class Timeline {
 public:
  struct Entry {
    protocol::Snapshot snapshot;
    std::shared_ptr<const protocol::Description> description;
    double server_s;
    /// For one that is made up, the snapshot that it repeats. Otherwise its own.
    Tick sent_tick = snapshot.tick;
    double sent_time_s = snapshot.time_s;
  };

  /// So many snapshots can wait for take_samples().
  explicit Timeline(int tick_rate_hz, std::size_t kept_samples = 0)
      : tick_rate_hz_(tick_rate_hz), kept_samples_(kept_samples), playout_(1.0 / tick_rate_hz) {}

  /// The snapshot must fit the description. False if it is here already, or is too old to keep.
  bool add(protocol::Snapshot snapshot, std::shared_ptr<const protocol::Description> description, Instant now,
           const Pacing& pacing = {});

  bool add(const protocol::Particles& batch, const std::shared_ptr<const protocol::Description>& description);
  LeafPredictor& leaves() { return leaves_; }

  std::optional<Picture> picture(Instant now);
  /// For a moment between two that were drawn, with no particles. There must have been a picture.
  Picture picture_at(double server_s) const;
  /// The snapshots up to this time that have not been taken yet, in order. If some that were made up turn out
  /// to be wrong, the one before them is given again.
  std::vector<Entry> take_samples(double server_s);
  double delay_s() const { return playout_.delay_s(); }

  /// The share of the last second's snapshots that have not come.
  double loss() const;

 private:
  double seconds_of(Tick tick) const { return static_cast<double>(tick) / tick_rate_hz_; }
  void insert(Entry entry);
  /// For a snapshot that is the newest to have come.
  void end_gap(const protocol::Snapshot& next, const Pacing& pacing);
  void fill_rest(Tick until);
  void unfill_rest(Tick after);
  void add_particles(Picture& picture, Instant now);

  int tick_rate_hz_;
  std::size_t kept_samples_;
  Playout playout_;
  std::deque<Entry> entries_;
  /// Of the newest snapshot that has come, which is kept here if it is at rest.
  std::optional<Tick> newest_tick_;
  double quiet_s_ = 0;
  std::optional<Entry> rest_;
  /// When every tick was last being sent.
  double streamed_s_ = 0;
  std::map<double, Entry> unlogged_;
  double logged_s_ = -1;
  ParticleTracks tracks_;
  LeafPredictor leaves_;
  double particles_s_ = 0;
};

/// The channels at a `share` from 0 to 1 of the way between two snapshots of one run.
protocol::Readings blend(const protocol::Description& description, const protocol::Snapshot& from,
                         const protocol::Snapshot& to, double share);

}  // namespace physroom::session
