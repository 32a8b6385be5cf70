#pragma once

#include "server/scenes/files/scene_file.hpp"

namespace physroom::scene_files {

/// A place that is given by where another is, as in `{ under = "pulley", side = "left", length = 0.4 }`.
struct Relation {
  /// Whose place it is: the part, its key, and which of that key's points.
  std::size_t part = 0;
  std::string_view key;
  std::size_t point = 0;
  /// One of relation_formats(), with the keys that it was given.
  const TableFormat* format = nullptr;
  std::map<std::string_view, Field> fields;
};

/// Gives each such place formulas of the settings, so that nothing later can tell it from an [x, y]. All the
/// parts must have been read. Throws a Mistake.
void resolve(const std::vector<Relation>& relations, SceneFile& file);

}  // namespace physroom::scene_files
