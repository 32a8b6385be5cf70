#pragma once

#include <memory>
#include <span>

#include "server/scenes/catalogue.hpp"

namespace physroom::scenes {

/// A scene with what every scene has: its own time, pausing, and settings that change all or not at all.
/// The server and physroom-sim both drive scenes through this.
class SceneRun {
 public:
  /// `number` tells this scene's descriptions from those of the room's other scenes.
  explicit SceneRun(const Entry& entry, std::uint64_t seed = 1, std::uint16_t number = 0);

  const protocol::Description& description() const { return plan_.description; }
  const Settings& settings() const { return settings_; }
  protocol::Phase phase() const { return now_.phase; }

  /// The present state. Its tick and rate are for the caller to fill in.
  const protocol::Snapshot& snapshot() const { return now_; }

  Result<> set(std::span<const protocol::Assignment> assignments);
  void use_preset(std::size_t preset);
  void perform(std::size_t action);

  void start();
  void pause();
  /// Keeps the settings, and a pause.
  void restart();
  /// Restores the defaults and restarts.
  void reset();

  /// These two do nothing unless the scene is running.
  void set_keys(const Keys& keys);
  void advance(double dt_s);

  /// Pauses, and moves on by one step.
  void step_once(double dt_s);

 private:
  void step(double dt_s);
  void sample();

  std::unique_ptr<Scene> scene_;
  Settings settings_;
  Blueprint plan_;
  protocol::Snapshot now_;
  KeySet down_;
};

}  // namespace physroom::scenes
