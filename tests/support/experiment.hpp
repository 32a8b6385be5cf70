#pragma once

#include <cmath>

#include "common/lookup.hpp"
#include "server/scenes/scene_run.hpp"
#include "tests/support/readouts.hpp"

namespace physroom::test {

using Assignments = std::vector<protocol::Assignment>;

/// One scene, started, with no room around it.
struct Experiment {
  explicit Experiment(std::string_view scene, const Assignments& settings = {}, std::uint64_t seed = 1)
      : run(scenes::catalogue()[look_up("scene", scene, scenes::catalogue()).value()], seed) {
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

  void run_for(double seconds, int tick_rate_hz = 60) {
    for (long ticks = std::lround(seconds * tick_rate_hz); ticks > 0; --ticks)
      run.advance(1.0 / tick_rate_hz);
  }

  Sample sample() const { return {run.description(), run.snapshot()}; }
  double operator[](std::string_view readout) const { return sample()[readout]; }

  scenes::SceneRun run;
  KeySet held;
};

}  // namespace physroom::test
