#pragma once

#include <memory>

#include "common/keys.hpp"
#include "server/scenes/blueprint.hpp"
#include "server/scenes/settings.hpp"

namespace physroom::scenes {

struct Keys {
  KeySet down;
  /// Keys that were struck just now. Renewing a held key does not strike it again.
  KeySet pressed;
};

/// One experiment. It knows nothing of rooms, students, the network or drawing.
/// Settings and probes point into it, so it never moves.
class Scene {
 public:
  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  /// All of a scene's randomness comes from this.
  virtual void seed(std::uint64_t /*seed*/) {}
  virtual void declare(Settings& settings) = 0;
  virtual void describe(Blueprint& plan) = 0;

  /// Goes to the start conditions, with no key down.
  virtual void restart() = 0;
  /// Carries on from the present state under new settings.
  virtual void settings_changed() = 0;

  virtual void set_keys(const Keys& keys) = 0;
  virtual void step(double dt_s) = 0;
};

}  // namespace physroom::scenes
