#include "server/scenes/builtin/builtin_scenes.hpp"

namespace physroom::scenes {

std::unique_ptr<Scene> make_balls();
std::unique_ptr<Scene> make_pendulum();
std::unique_ptr<Scene> make_double_pendulum();
std::unique_ptr<Scene> make_coupled_pendulum();
std::unique_ptr<Scene> make_wind_chime();
std::unique_ptr<Scene> make_coin();
std::unique_ptr<Scene> make_bouncing_ball();
std::unique_ptr<Scene> make_wind();

const SceneLibrary& builtin_scenes() {
  static const SceneLibrary library = [] {
    SceneLibrary scenes;
    for (const auto& scene : std::initializer_list<SceneDefinition>{
             {"balls", "Five balls", make_balls, nullptr, "Forces"},
             {"pendulum", "Pendulum", make_pendulum, nullptr, "Oscillations"},
             {"double_pendulum", "Double pendulum", make_double_pendulum, nullptr, "Oscillations"},
             {"coupled_pendulum", "Coupled pendulums", make_coupled_pendulum, nullptr, "Oscillations"},
             {"wind_chime", "Wind chime", make_wind_chime, nullptr, "Oscillations"},
             {"coin", "Coin toss", make_coin, nullptr, "Motion"},
             {"bouncing_ball", "Bouncing ball", make_bouncing_ball, nullptr, "Energy"},
             {"wind", "Leaves in the wind", make_wind, nullptr, "Motion"},
         })
      argument(scenes.add(scene));
    return scenes;
  }();
  return library;
}

}  // namespace physroom::scenes
