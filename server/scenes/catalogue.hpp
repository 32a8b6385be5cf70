#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "server/scenes/scene.hpp"

namespace physroom::scenes {

struct Entry {
  std::string_view name;
  std::string_view title;
  std::unique_ptr<Scene> (*make)();
};

/// Every scene, in the order of the menu. The first is the default.
std::span<const Entry> catalogue();

}  // namespace physroom::scenes
