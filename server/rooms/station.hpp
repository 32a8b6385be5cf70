#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/to_viewer.hpp"
#include "server/rooms/commons.hpp"
#include "server/rooms/history.hpp"
#include "server/rooms/particle_feed.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::rooms {

/// One scene in one room, with the messages that all who watch it share.
class Station {
 public:
  /// `room_serial` keeps its descriptions apart from those of other rooms, between which viewers may be
  /// moved.
  Station(std::size_t scene, std::uint32_t room_serial, Commons& commons);

  scenes::SceneRun& run() { return run_; }
  const scenes::SceneRun& run() const { return run_; }
  const History& history() const { return history_; }

  scenes::Terms lesson_terms() const;
  void start_lesson();
  void set_frozen(bool frozen) { is_frozen_ = frozen; }

  double speed() const { return speed_; }
  void set_speed(double speed) { speed_ = speed; }

  /// Adds one student's keys to the next step.
  void add_keys(const scenes::Keys& keys);
  /// Adds one student's drag to the next step. Whoever took hold of a handle first keeps it.
  void add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag);
  void step(double real_dt_s, Instant now);
  Result<> step_once(double real_dt_s) {
    return run_.step_once(real_dt_s * speed_, commons_.cpu.longest_turn());
  }

  bool is_hungry() const { return account_.is_hungry; }
  bool is_slowed() const { return pace_ < 1; }

  /// Tells the watchers who changed what.
  void note_change(std::string by, std::string change);
  std::uint32_t values_revision() const { return revision_; }

  // What is hidden leaves the scene through these three and the history alone.

  protocol::Description description(bool for_teacher) const;
  protocol::Values values(bool for_teacher) const;
  /// Encoded once a tick, however many ask.
  ByteView snapshot(bool for_teacher, Tick tick, Instant now);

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

  std::size_t scene_;
  Commons& commons_;
  scenes::SceneRun run_;
  bool is_frozen_ = false;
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
  /// Empty while nothing in it is hidden.
  Bytes veiled_snapshot_;
  History history_;
  ParticleFeed feed_;
};

}  // namespace physroom::rooms
