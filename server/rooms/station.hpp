#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/to_viewer.hpp"
#include "server/rooms/cpu_budget.hpp"
#include "server/rooms/particle_feed.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::rooms {

/// What the scenes of all rooms draw on.
struct Commons {
  std::uint64_t next_seed = 1;
  scenes::ParticlePool particles;
  CpuBudget cpu;
};

/// One scene in one room, with the messages that all who watch it share.
class Station {
 public:
  Station(std::size_t scene, Commons& commons);

  scenes::SceneRun& run() { return run_; }
  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = speed; }

  /// Adds one student's keys to the next step.
  void add_keys(const scenes::Keys& keys);
  /// Adds one student's drag to the next step. Whoever took hold of a handle first keeps it.
  void add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag);
  void step(double real_dt_s, Instant now);
  Result<> step_once(double real_dt_s) { return run_.step_once(real_dt_s * speed_, cpu_.longest_turn()); }

  bool is_hungry() const { return account_.is_hungry; }
  bool is_slowed() const { return pace_ < 1; }

  /// Tells the watchers who changed what.
  void note_change(std::string by, std::string change);
  std::uint32_t values_revision() const { return revision_; }
  protocol::Values values() const;

  /// Encoded once a tick, however many ask.
  ByteView snapshot(Tick tick);
  std::span<const ParticleFeed::Batch> particles(Tick tick, int tick_rate_hz) {
    return feed_.due(run_, tick, tick_rate_hz);
  }

 private:
  struct Holder {
    protocol::ViewerId viewer;
    std::string name;
    /// For the next step. With none, the hand has let go.
    std::optional<protocol::Drag> drag;
  };

  void apply_drags();
  void measure_pace(double stepped_s, Instant now);

  scenes::SceneRun run_;
  CpuBudget& cpu_;
  CpuBudget::Account account_;
  double speed_ = 1;
  float pace_ = 1;
  std::optional<Instant> pace_since_;
  double stepped_since_s_ = 0;
  scenes::Keys keys_;
  std::map<std::uint16_t, Holder> holders_;  // by handle

  std::uint32_t revision_ = 0;
  std::string changed_by_;
  std::string change_;

  std::optional<Tick> encoded_tick_;
  Bytes encoded_snapshot_;
  ParticleFeed feed_;
};

}  // namespace physroom::rooms
