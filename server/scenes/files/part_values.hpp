#pragma once

#include "server/scenes/files/system_builder.hpp"

namespace physroom::scene_files {

/// Works out one part's numbers, and holds each to its key's bound. Each method may throw a Mistake.
class PartValues {
 public:
  /// `built` has the settings and the gravity. For anchors it must also have the bodies.
  PartValues(const PartEntry& of, const SceneFile& file, const Built& built)
      : part(of), file_(file), built_(built) {}

  bool has(std::string_view key) const { return part.fields.contains(key); }
  const Field& field(std::string_view key) const { return part.fields.at(key); }
  /// One that is not given has its format's usual value.
  double number(std::string_view key) const { return number(key, format_of(key).usual.value_or(0)); }
  double number(std::string_view key, double otherwise) const;
  bool flag(std::string_view key) const { return has(key) ? field(key).flag : format_of(key).usual == 1; }
  /// These two hold a number to no bound.
  double finite(const Formula& formula, std::string_view key) const;
  mechanics::Vec2 place_of(const PointEntry& point, std::string_view key) const;
  mechanics::Vec2 vector(std::string_view key, mechanics::Vec2 otherwise = {0, 0}) const;
  std::vector<mechanics::Vec2> vectors(std::string_view key) const;
  /// The part that the key names, or that its point with this number is on.
  const PartEntry& named(std::string_view key, std::size_t place = 0) const;
  mechanics::Anchor anchor(std::string_view key, std::size_t place = 0) const;
  /// The point of this body, or of the world, that is at this place at the start.
  mechanics::Anchor anchor_at(int body, mechanics::Vec2 place) const;
  /// Replaces those of the usual values that are given.
  mechanics::Material material(mechanics::Material usual) const;

  /// `cause` follows the part's name, as in "has no length". The line is that of the key, if it is given.
  [[noreturn]] void refuse(std::string_view key, std::string_view cause) const;

  const PartEntry& part;

 private:
  const KeyFormat& format_of(std::string_view key) const;

  const SceneFile& file_;
  const Built& built_;
};

}  // namespace physroom::scene_files
