#pragma once

#include <memory>
#include <span>

#include "protocol/to_viewer.hpp"
#include "server/scenes/particle_pool.hpp"
#include "server/scenes/scene_library.hpp"

namespace physroom::scenes {

/// What all the scenes of one server share.
struct SharedResources {
  ParticlePool particles;
  /// No two descriptions have the same id, so a viewer that changes scene or room cannot confuse their
  /// snapshots.
  std::uint32_t last_description_id = 0;
};

/// Runs a scene, and adds what all scenes have in common: a clock, waiting and pausing, and changes to
/// settings that are applied whole or not at all. The server and physroom-sim both drive scenes through this.
class SceneRun {
 public:
  /// A scene that runs alone needs no shared resources.
  explicit SceneRun(const SceneDefinition& definition, std::uint64_t seed = 1,
                    SharedResources* shared = nullptr);
  SceneRun(const SceneRun&) = delete;
  SceneRun& operator=(const SceneRun&) = delete;

  const protocol::Description& description() const { return model_.description; }
  const Settings& settings() const { return settings_; }
  protocol::Phase phase() const { return now_.phase; }

  /// The present state. Its tick and rate are for the caller to fill in.
  const protocol::Snapshot& snapshot() const { return now_; }
  ParticleCloud cloud() const { return model_.cloud(); }
  const SceneModel& model() const { return model_; }
  /// How often it has been put back to its lesson's settings.
  std::uint32_t resets() const { return resets_; }
  double playback() const { return scene_->playback(); }
  std::optional<Ending> ending() const { return scene_->ending(); }

  /// Starts afresh, with a lesson's values and locks.
  void adopt(const SettingsPolicy& policy);
  /// Starts afresh, with the values and locks of another run of the same scene. Refuses values that conflict.
  Result<> copy_settings(const Settings& other);
  void set_access(std::vector<Access> access);
  bool is_locked(std::size_t handle) const;
  /// Whether the handle, or a setting that it changes, belongs to one of these seats.
  bool is_owned(std::size_t handle, Seats seats) const;
  /// Fills in the handles, keys and presets that the locks make useless.
  void list_locked(protocol::Values& message) const;

  // Any call that starts the scene is refused if the pool has too few particles left for it.

  /// Drags and reset() obey locks. This and use_preset() do not, since a teacher may override them: for a
  /// student, ask Settings::check_open() first.
  Result<> set(std::span<const protocol::Assignment> assignments);
  /// The values that set() would leave, or its refusal.
  Result<Settings::Values> try_out(std::span<const protocol::Assignment> assignments);
  /// This and reset() leave the settings of the `kept` seats as they are.
  Result<> use_preset(std::size_t preset, Seats kept = {});
  void perform(std::size_t action);

  /// Called on each tick of a drag, in any phase. A handle that is locked or does not exist is ignored.
  void drag(std::size_t handle, double x_m, double y_m);
  void release(std::size_t handle);

  /// Starts a scene that waits, repeats one that has finished, and resumes one that is paused.
  Result<> start();
  void pause();
  /// It then stands still until it is restarted.
  void mark_failed() { now_.phase = protocol::Phase::failed; }
  /// Keeps the settings. A scene that was paused or waiting stays so.
  void restart();
  /// Restores the lesson's values or the defaults, and waits for a click if the scene does that.
  Result<> reset(Seats kept = {});
  /// A scene that has particles goes back to waiting with none, and keeps its settings.
  void give_up_particles();

  /// A key press starts a scene that is waiting or has finished, from where it is.
  Result<> set_keys(const Keys& keys);
  /// Does nothing unless the scene is running. Gives how far it got, which is less if its time ran out.
  double advance(double dt_s, const std::function<bool()>& out_of_time = {});

  /// See Scene::finish_moment().
  void finish_moment();
  /// Pauses, and moves on by one step.
  Result<> step_once(double dt_s, const std::function<bool()>& out_of_time = {});

 private:
  void describe();
  void begin_run(protocol::Phase phase);
  void start_afresh(Settings::Values values);
  bool is_unstarted() const;
  Result<> check(const Settings::Values& values, bool carries_on, bool keeps_particles = true);
  Message explain(const Message& why, const Settings::Values& refused, bool carries_on);
  Result<> check_particles() const;
  Result<> take_particles();
  void keep_particles(std::size_t count);
  double step(double dt_s, const std::function<bool()>& out_of_time);
  void sample();

  std::unique_ptr<Scene> scene_;
  SharedResources* shared_;
  ParticleClaim particles_;
  Settings settings_;
  SceneModel model_{settings_};
  protocol::Snapshot now_;
  /// The Scene::structure() that the description was made for. With none, the description is out of date.
  std::optional<int> structure_;
  std::uint32_t last_event_ = 0;
  std::uint32_t resets_ = 0;
  KeySet down_;
};

}  // namespace physroom::scenes
