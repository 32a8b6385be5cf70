#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/text_file.hpp"
#include "server/scenes/scene.hpp"

namespace physroom::scenes {

struct SceneDefinition {
  std::string name;
  std::string title;
  std::function<std::unique_ptr<Scene>()> make;
  /// The file that it was read from. Null for a scene that is written in C++.
  std::shared_ptr<const TextFile> file;
  /// The part of the course under which the page offers it.
  std::string topic;
  /// Those that its file has. Null for a scene that is written in C++.
  std::shared_ptr<const std::vector<protocol::Translation>> translations;
  /// Its gravity, from its settings' values in SI. Null for a scene that is written in C++, whose setting
  /// `gravity` is that.
  std::function<double(const std::function<double(std::string_view setting)>&)> gravity;
};

/// The scenes that a program offers, in the order of the menu. Everything else refers to a scene by its name.
class SceneLibrary {
 public:
  /// Refuses a name that resolve() could not tell from an earlier one. References to earlier scenes stay
  /// valid.
  Result<> add(SceneDefinition scene);

  /// Turns a name as a person typed it into the scene's own, or says which names there are.
  Result<std::string> resolve(std::string_view typed) const;
  /// For a name that resolve() gave. Any other throws std::out_of_range.
  const SceneDefinition& at(std::string_view name) const;
  /// The scene that a room starts in when no lesson names one.
  const SceneDefinition& default_scene() const { return scenes_.at(0); }

  auto begin() const { return scenes_.begin(); }
  auto end() const { return scenes_.end(); }
  std::size_t size() const { return scenes_.size(); }

  /// It differs from that of the library which this one replaces.
  std::uint32_t edition = 0;

 private:
  std::deque<SceneDefinition> scenes_;
};

}  // namespace physroom::scenes
