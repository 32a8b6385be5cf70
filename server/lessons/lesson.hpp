#pragma once

#include <map>
#include <optional>

#include "protocol/lesson_file.hpp"
#include "server/scenes/scene_library.hpp"

namespace physroom::lessons {

/// A lesson that has been checked against a library of scenes. The empty one leaves them at their defaults.
struct Lesson {
  protocol::LessonFile file;
  std::string title;
  std::string instructions;
  std::vector<protocol::Translation> translations;
  /// The instruments that viewers offer first, or none for all.
  std::vector<std::string> tools;
  /// How many students share a room, if the file says.
  std::optional<int> group_size;
  /// The scene that the file says to start in, or empty.
  std::string scene;
  /// The values and locks that it sets, by the scene's name.
  std::map<std::string, scenes::SettingsPolicy> policies;

  std::optional<scenes::SettingsPolicy> policy_for(const std::string& scene_name) const;
  /// The scene that it names, or else the first in the library that it sets up, or else the default.
  const std::string& first_scene(const scenes::SceneLibrary& library) const;
};

/// A refusal is "FILE:LINE: cause".
Result<Lesson> parse(protocol::LessonFile file, const scenes::SceneLibrary& library);

/// A lesson that only starts in the scene, and has its title.
protocol::LessonFile lesson_for(const scenes::SceneDefinition& scene);

}  // namespace physroom::lessons
