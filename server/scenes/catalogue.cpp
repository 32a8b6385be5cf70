#include "server/scenes/catalogue.hpp"

#include <array>

namespace physroom::scenes {

std::unique_ptr<Scene> make_balls();
std::unique_ptr<Scene> make_pendulum();
std::unique_ptr<Scene> make_double_pendulum();
std::unique_ptr<Scene> make_coupled_pendulum();
std::unique_ptr<Scene> make_wind_chime();
std::unique_ptr<Scene> make_coin();
std::unique_ptr<Scene> make_bouncing_ball();
std::unique_ptr<Scene> make_wind();

std::span<const Entry> catalogue() {
  static constexpr std::array entries{
      Entry{"balls", "Five balls", make_balls},
      Entry{"pendulum", "Pendulum", make_pendulum},
      Entry{"double_pendulum", "Double pendulum", make_double_pendulum},
      Entry{"coupled_pendulum", "Coupled pendulums", make_coupled_pendulum},
      Entry{"wind_chime", "Wind chime", make_wind_chime},
      Entry{"coin", "Coin toss", make_coin},
      Entry{"bouncing_ball", "Bouncing ball", make_bouncing_ball},
      Entry{"wind", "Leaves in the wind", make_wind},
  };
  return entries;
}

}  // namespace physroom::scenes
