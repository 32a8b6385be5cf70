#pragma once

// Which of a scene file's settings each of its numbers is made from, as its formulas say.

#include "server/scenes/files/scene_file.hpp"

namespace physroom::scene_files {

/// Those that these keys of a part name, where `g` counts as naming what the gravity does.
SettingSet settings_in(const PartEntry& part, std::initializer_list<std::string_view> keys,
                       const SceneFile& file);

/// Those that decide a shape, a size or a starting place. A run cannot go on when one changes.
SettingSet shaping_settings(const SceneFile& file);
/// Those that give a speed at the start of a run, which cannot go on either when one changes.
SettingSet starting_speeds(const SceneFile& file);
/// Those that point a launcher.
SettingSet aiming_settings(const SceneFile& file);
/// The seat whose parts are the only ones to use the setting, or 0.
std::uint8_t seat_from_use(std::size_t setting, const SceneFile& file);
/// Its own `seat`, or that of its key, or that of the body that it acts on. 0 is none.
std::uint8_t seat_of(const PartEntry& part, const SceneFile& file);

/// The settings that a number gives away with no experiment, as a weight gives away a mass. How something
/// moves is an experiment, so a place or a time gives away none, and an acceleration only the gravity.
class Restatements {
 public:
  /// The file must outlive it.
  explicit Restatements(const SceneFile& file);

  SettingSet of(const ReadoutEntry& readout) const;
  SettingSet of(Property property, const PartEntry& part) const;
  SettingSet of_force_part(const PartEntry& part) const;

  SettingSet gravity;
  SettingSet attraction;
  /// Of every body.
  SettingSet masses;
  /// What any normal force or tension is made from, and what any friction force is.
  SettingSet reactions;
  SettingSet frictions;
  SettingSet kinetic;
  SettingSet potential;
  SettingSet heat;
  SettingSet work;

 private:
  SettingSet of(const Formula& formula) const;
  SettingSet start_speed_of(const PartEntry& body) const;

  const SceneFile& file_;
};

}  // namespace physroom::scene_files
