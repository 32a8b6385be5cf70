#pragma once

#include <map>
#include <optional>
#include <string>

#include "protocol/verdict.hpp"
#include "server/rooms/saved_settings.hpp"
#include "server/rooms/scene_factory.hpp"
#include "server/scheduling/cpu_budget.hpp"
#include "server/snapshots/particle_encoder.hpp"
#include "server/snapshots/snapshot_encoder.hpp"
#include "server/snapshots/snapshot_history.hpp"

namespace physroom::server {

/// One scene in one room, and the messages that everyone who watches it shares.
///
/// Every call into the scene's own code goes through here. If that code throws, or makes a message that is
/// too large, the scene is stopped: a placeholder takes over its settings and tells the room why. Restarting
/// the placeholder makes the real scene again.
class SceneInstance {
 public:
  /// What a request may change.
  struct Editable {
    scenes::SceneRun& run;
    double& speed;
  };
  /// Makes a change and says what it was, such as "set lift to 5 G", or refuses and changes nothing.
  using Change = std::function<Verdict<Message>(Editable)>;
  /// Whether a column of a row that this seat recorded gives away a hidden setting.
  using SecretTest = std::function<bool(std::string_view column, int seat)>;

  /// `room` is for the log.
  SceneInstance(scenes::SceneDefinition scene, SceneFactory& factory, RoomSetup setup, std::string room);

  const scenes::SceneDefinition& definition() const { return scene_; }
  /// Any other call may stop the scene, and so end the life of what this refers to.
  const scenes::SceneRun& run() const { return *run_; }
  const SnapshotHistory& history() const { return history_; }
  bool is_stopped() const { return !stop_cause_.empty(); }

  /// The lesson's policy, or else the scene's defaults.
  scenes::SettingsPolicy lesson_policy() const;
  SavedSettings saved_settings() const;
  /// For an instance that is new.
  void restore_settings(SavedSettings saved);

  /// Makes the change, and tells everyone who watches that `by` made it.
  Verdict<Message> change(const std::string& by, const Change& make);
  /// Whether the scene would take these values. Nothing is changed.
  Result<> try_out(const scenes::Assignments& values);
  void start_lesson(RoomSetup setup);
  /// Starts afresh for another step of the lesson. A setting that both steps have alike stays as the room has
  /// it.
  void change_setup(RoomSetup setup);
  /// The values that change_setup() would leave.
  std::vector<double> values_under(const scenes::SettingsPolicy& policy) const;
  void set_frozen(bool frozen) { is_frozen_ = frozen; }
  void give_up_particles();

  /// Someone looks at it during the next step. When the last one leaves a scene file, its run stands still
  /// until someone looks at it or changes it, or a class that went through the shelf would leave every scene
  /// running.
  void add_watcher() { attention_ = Attention::watched; }
  /// Adds one student's keys to the next step.
  void add_keys(const scenes::Keys& keys);
  /// Adds one student's drag to the next step. Whoever took hold of a handle first keeps it. One that
  /// belongs to one of the `others` is not moved.
  void add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag,
                scenes::Seats others);
  void step(double real_dt_s, CpuBudget& budget, Instant now);

  /// It will not be stepped for a while, which must not count as running slow.
  void suspend();
  bool is_costly() const { return account_.is_costly; }
  bool is_slowed() const { return pace_ < 1; }

  /// Rises whenever values() changes.
  std::uint32_t values_revision() const { return revision_; }

  // Hidden settings and readouts can leave the scene only through these four and the history.

  protocol::Description description(bool with_hidden) const;
  protocol::Values values(bool with_hidden);
  /// It is taken once a tick, however many ask.
  TrackedSnapshot& snapshot(bool with_hidden, SnapshotHistory::Place place, Tick tick, int tick_rate_hz,
                            Instant now);
  SecretTest secret_test();

  /// Its `flight` is null if the scene has no particles.
  scenes::ParticleCloud cloud();
  const ParticleEncoder::Output& particle_samples(Tick tick, int tick_rate_hz);

 private:
  enum class Attention : std::uint8_t { unseen, watched, left };

  struct Holder {
    protocol::ViewerId viewer;
    std::string name;
    /// The drag for the next step. With none, the student has let go.
    std::optional<protocol::Drag> drag;
    /// The scene has been reset, so the drag does nothing more.
    bool is_cancelled = false;
  };

  /// Does work that calls the scene's own code. If that fails, it stops the scene and gives false.
  template <class Work>
  bool contain(const Work& work);
  std::unique_ptr<scenes::SceneRun> make_run();
  void stop(Message cause, std::string_view details);
  void resume();
  void apply_unrestored();
  /// Whether `run_` is the placeholder of a scene that could never be made, and so has no settings.
  bool was_never_made() const { return is_stopped() && run_->settings().values().empty(); }

  bool is_running() const;
  double advance(double real_dt_s, const CpuBudget::OutOfTime& out_of_time);
  void apply_drags();
  /// Tells the room why a run has ended, once.
  void announce_ending();
  void measure_pace(double stepped_s, Instant now);
  void take_snapshot(SnapshotHistory::Place place, Tick tick, int tick_rate_hz, Instant now);
  void note_reset();
  /// The English of the change follows `by`. Its wording stands alone.
  void announce(std::string by, Message change);
  void announce_deed(const std::string& by, const Message& deed);

  scenes::SceneDefinition scene_;
  SceneFactory& factory_;
  std::optional<scenes::SettingsPolicy> lesson_;
  /// Null if students read everything as it is.
  std::unique_ptr<ReadoutFilter> filter_;
  std::string room_;
  std::unique_ptr<scenes::SceneRun> run_;
  /// Why `run_` is a placeholder. Empty while it is the real scene.
  Message stop_cause_;
  /// Saved settings that wait for a scene that could not be made.
  SavedSettings unrestored_;
  /// The id of the last description whose size was checked.
  std::optional<std::uint32_t> checked_description_;

  bool is_frozen_ = false;
  Attention attention_ = Attention::unseen;
  CpuBudget::Account account_;
  double speed_ = 1;
  float pace_ = 1;
  std::optional<Instant> pace_since_;
  double stepped_since_s_ = 0;
  scenes::Keys keys_;
  std::map<std::uint16_t, Holder> holders_;  // by handle

  std::optional<std::uint32_t> ended_run_;
  std::uint32_t revision_ = 0;
  std::string changed_by_;
  Message change_;
  std::uint32_t resets_ = 0;

  std::optional<Tick> snapshot_tick_;
  SnapshotEncoder snapshot_encoder_;
  ParticleEncoder particle_encoder_;
  SnapshotHistory history_;
};

}  // namespace physroom::server
