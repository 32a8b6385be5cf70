#pragma once

#include <cmath>

#include "common/name_lookup.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/support/readouts.hpp"

namespace physroom::test {

using scenes::Assignments;
using scenes::builtin_scenes;

/// One scene, started, with no room around it.
struct Experiment {
  explicit Experiment(std::string_view scene, const Assignments& settings = {}, std::uint64_t seed = 1)
      : Experiment(builtin_scenes().at(scene), settings, seed) {}
  explicit Experiment(const scenes::SceneDefinition& scene, const Assignments& settings = {},
                      std::uint64_t seed = 1)
      : run(scene, seed) {
    argument(run.set(settings));
    run.restart();
    run.start();
  }

  /// Holds exactly these keys, such as "as", from now on.
  void hold(std::string_view letters) {
    KeySet down;
    for (const char letter : letters) down.set(key_names.find(letter));
    run.set_keys({.down = down, .pressed = down & ~held});
    held = down;
  }

  /// Of real time.
  void run_for(double seconds, int tick_rate_hz = 60) {
    for (long ticks = std::lround(seconds * tick_rate_hz); ticks > 0; --ticks)
      run.advance(run.playback() / tick_rate_hz);
  }

  /// energy_J + heat_J.
  double account() const { return (*this)["energy_J"] + (*this)["heat_J"]; }

  /// Runs on, and gives the account's largest drift at any tick, as a share of what it was.
  double drift_over(double seconds) {
    const double start = account();
    double worst = 0;
    for (long ticks = std::lround(seconds * 60); ticks > 0; --ticks) {
      run.advance(1.0 / 60);
      const double drift = std::abs(account() / start - 1);
      if (!(drift <= worst)) worst = drift;
    }
    return worst;
  }

  void use_preset(std::string_view name) {
    run.use_preset(look_up("preset", name, run.description().presets).value());
  }

  Sample sample() const { return {run.description(), run.snapshot()}; }
  double operator[](std::string_view readout) const { return sample()[readout]; }

  scenes::SceneRun run;
  KeySet held;
};

}  // namespace physroom::test
