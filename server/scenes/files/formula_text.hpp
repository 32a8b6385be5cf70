#pragma once

#include "server/scenes/files/formula.hpp"

namespace physroom::scene_files {

/// A formula in the words of muparser, with no units and no name of the scene's.
struct Translation {
  /// Its variables are v0, v1 and so on, and its comparisons are $<, $<=, $>, $>=, $= and $!.
  std::string expression;
  /// What Formula::Resolve gave for each variable.
  std::vector<int> inputs;
  bool compares = false;
  bool calls = false;
  bool has_unit = false;
};

/// Also refuses what muparser would silently take for something else, such as "0,5*x" and "x = 5".
Result<Translation> translate(std::string_view text, const Formula::Resolve& resolve,
                              std::size_t* stopped_at = nullptr);

std::span<const std::string_view> function_names();

}  // namespace physroom::scene_files
