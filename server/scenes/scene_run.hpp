#pragma once

#include <memory>
#include <span>

#include "server/scenes/catalogue.hpp"
#include "server/scenes/particle_claim.hpp"

namespace physroom::scenes {

/// A scene with what every scene has: its own time, waiting and pausing, and settings that change all or not
/// at all. The server and physroom-sim both drive scenes through this.
class SceneRun {
 public:
  /// `number` tells this scene's descriptions from those of the room's other scenes.
  explicit SceneRun(const Entry& entry, std::uint64_t seed = 1, std::uint16_t number = 0,
                    ParticlePool* pool = nullptr);
  SceneRun(const SceneRun&) = delete;
  SceneRun& operator=(const SceneRun&) = delete;

  const protocol::Description& description() const { return plan_.description; }
  const Settings& settings() const { return settings_; }
  protocol::Phase phase() const { return now_.phase; }

  /// The present state. Its tick and rate are for the caller to fill in.
  const protocol::Snapshot& snapshot() const { return now_; }
  Cloud cloud() const { return plan_.cloud(); }
  const Blueprint& plan() const { return plan_; }

  /// Starts afresh, under a lesson's terms.
  void adopt(const Terms& terms);
  void set_access(std::vector<Access> access);
  bool is_locked(std::size_t handle) const;

  // Whatever sets a scene going is refused if the pool has too few particles left for it.

  /// Locks bind drags and reset(). Here and for a preset the caller asks Settings::check_open(), as it knows
  /// the rights.
  Result<> set(std::span<const protocol::Assignment> assignments);
  /// The values that set() would leave, or its refusal.
  Result<Settings::Values> try_out(std::span<const protocol::Assignment> assignments);
  Result<> use_preset(std::size_t preset);
  void perform(std::size_t action);

  /// Called on each tick of a drag, in any phase. A handle that is locked or does not exist is ignored.
  void drag(std::size_t handle, double x_m, double y_m);
  void release(std::size_t handle);

  /// Starts a scene that waits, repeats one that has finished, and resumes one that is paused.
  Result<> start();
  void pause();
  /// Keeps the settings, and a pause or a wait.
  void restart();
  /// Restores the lesson's values or the defaults, and waits for a click if the scene does that.
  Result<> reset();
  /// A scene that has particles goes back to waiting with none, and keeps its settings.
  void give_up_particles();

  /// Striking a key sets a scene going that waits or has finished, from where it is.
  Result<> set_keys(const Keys& keys);
  /// Does nothing unless the scene is running. Gives how far it got, which is less if its time ran out.
  double advance(double dt_s, const std::function<bool()>& out_of_time = {});

  /// Pauses, and moves on by one step.
  Result<> step_once(double dt_s, const std::function<bool()>& out_of_time = {});

 private:
  void describe();
  void begin_run(protocol::Phase phase);
  void start_afresh(Settings::Values values);
  bool is_unstarted() const;
  Result<> check(const Settings::Values& values, bool carries_on, bool keeps_particles = true);
  std::string explain(const std::string& why, const Settings::Values& refused, bool carries_on);
  Result<> check_particles() const;
  Result<> take_particles();
  void keep_particles(std::size_t count);
  double step(double dt_s, const std::function<bool()>& out_of_time);
  void sample();

  std::unique_ptr<Scene> scene_;
  ParticleClaim particles_;
  Settings settings_;
  Blueprint plan_{settings_};
  protocol::Snapshot now_;
  /// Of the description. With none, it is out of date.
  std::optional<int> structure_;
  std::uint32_t last_event_ = 0;
  KeySet down_;
};

}  // namespace physroom::scenes
