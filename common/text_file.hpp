#pragma once

#include <string>

#include "common/result.hpp"

namespace physroom {

struct TextFile {
  /// Without its folder.
  std::string name;
  std::string text;

  /// Its name without the ending.
  /// Its name without the ending, which is .toml.txt if Notepad chose it.
  std::string stem() const;
};

/// Reads a file that a person wrote, which must be UTF-8. `what` is its kind, such as "lesson", for a
/// refusal.
Result<TextFile> read_text_file(const std::string& path, std::string_view what, std::size_t max_bytes);
/// Refuses the first line that is not UTF-8.
Result<> check_lines(const TextFile& file);

}  // namespace physroom
