#pragma once

#include "server/lessons/shelf.hpp"
#include "tests/support/catch.hpp"

namespace physroom::test {

/// The built-in scenes, and those of the folder `scenes`.
inline const scenes::SceneLibrary& all_scenes() {
  static const auto library = lessons::installed_scenes();
  return library;
}

inline std::vector<scenes::SceneDefinition> shelf_scenes() {
  std::vector<scenes::SceneDefinition> files;
  std::ranges::copy_if(all_scenes(), std::back_inserter(files),
                       [](const auto& scene) { return scene.file != nullptr; });
  return files;
}

}  // namespace physroom::test
