#include "server/scenes/catalogue.hpp"

#include <array>

namespace physroom::scenes {

std::unique_ptr<Scene> make_balls();

std::span<const Entry> catalogue() {
  static constexpr std::array entries{
      Entry{"balls", "Five balls", make_balls},
  };
  return entries;
}

}  // namespace physroom::scenes
