#pragma once

#include <memory>

#include "common/scene_keys.hpp"
#include "server/scenes/scene_model.hpp"
#include "server/scenes/settings.hpp"

namespace physroom::scenes {

struct Keys {
  KeySet down;
  /// Keys that were pressed just now. Renewing a held key's lease is not a new press.
  KeySet pressed;
};

/// Why a run is over, though its scene has not come to rest.
struct Ending {
  bool is_failure = false;
  /// In words that can follow "as". It is empty if the scene was told to stop there.
  Message why;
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
  /// This is called again whenever structure() changes. If new settings alone have changed that, the scene
  /// also restarts.
  virtual void describe(SceneModel& model) = 0;
  virtual int structure() const { return 0; }

  /// Refuses settings that are each in range but do not go together, in words that can follow their names and
  /// values, such as "would make two rods overlap". With `carries_on` they must suit the present state as
  /// well as the start conditions.
  virtual Result<> check(bool /*carries_on*/) const { return {}; }

  /// Whether a refusal gives the range that would do. To find it, check() is called a hundred times.
  virtual bool can_tell_range() const { return true; }

  /// A scene gets its particles when it starts, if the server has that many left, and loses them at a reset.
  virtual std::size_t particles_wanted() const { return 0; }
  virtual void keep_particles(std::size_t /*count*/) {}

  /// Goes to the start conditions, with no key down.
  virtual void restart() = 0;
  /// A restart keeps a measurement that still holds, as a room-mate may be about to record it. A new lesson
  /// or class calls this first.
  virtual void forget_measurements() {}
  /// Gets ready for another run after one that came to rest.
  virtual void repeat() { restart(); }
  /// Whether settings_changed() will do for the settings that have just been stored. If not, the run starts
  /// over.
  virtual bool can_carry_on() const { return true; }
  /// Carries on from the present state under new settings.
  virtual void settings_changed() {}

  virtual void set_keys(const Keys& /*keys*/) {}
  virtual void step(double dt_s) = 0;
  /// A scene whose step can be costly stops short when its time is up. Gives how far it got.
  virtual double step_until(double dt_s, const std::function<bool()>& /*out_of_time*/) {
    step(dt_s);
    return dt_s;
  }
  /// A large scene may put off finding its forces after a restart or a key, until it is next stepped. This
  /// finds them now.
  virtual void finish_moment() {}
  /// What flashed or sounded in the last step, timed from its start.
  virtual std::vector<protocol::Event> take_events() { return {}; }

  /// How many of its seconds should pass in a real one.
  virtual double playback() const { return 1; }
  virtual std::optional<Ending> ending() const { return std::nullopt; }

  virtual bool waits_for_a_click() const { return true; }
  virtual bool has_come_to_rest() const { return false; }
};

}  // namespace physroom::scenes
