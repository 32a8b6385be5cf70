#pragma once

// A teacher's files, as they are found and sent. Only the server's side checks what they say.

#include <set>
#include <string>

#include "common/text_file.hpp"
#include "protocol/class.hpp"

namespace physroom::protocol {

using LessonFile = TextFile;

struct LessonWithScenes {
  LessonFile lesson;
  /// The scene files that it holds, and those that it names and that lie beside it.
  std::vector<TextFile> scenes;
};

/// Takes a path, or the name of a lesson that came with the programs. Refuses a file that cannot be read, is
/// over the limit, or is not UTF-8.
Result<LessonWithScenes> read_lesson(const std::string& wanted);
/// A scene file, or a lesson with its scenes.
Result<std::vector<TextFile>> read_for_shelf(const std::string& path);

/// As it writes them. None if it is not TOML.
std::set<std::string> scenes_named_in(const LessonFile& lesson);
/// Those under its [scene_files].
Result<std::vector<TextFile>> scenes_packed_in(const LessonFile& lesson);

/// Tells a scene file from a lesson, even one with a mistake in it.
bool is_scene_file(const TextFile& file);
/// A lesson may name a scene by its file, as in "ramp.toml". This gives "ramp" for that, and any other name
/// as it is.
std::string scene_name_in(std::string_view named);

std::vector<Upload> uploads_of(const std::vector<TextFile>& files);

}  // namespace physroom::protocol
