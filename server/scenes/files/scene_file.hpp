#pragma once

// A scene file as it was written, with its names resolved and its formulas compiled. Nothing here depends on
// the values of its settings.

#include <array>
#include <bitset>
#include <map>
#include <optional>

#include "common/text_file.hpp"
#include "protocol/class.hpp"
#include "protocol/description.hpp"
#include "server/scenes/files/format.hpp"
#include "server/scenes/files/formula.hpp"

namespace physroom::scene_files {

/// Some of a file's settings, by their places.
using SettingSet = std::bitset<max_settings>;

/// What a name in a formula stands for.
struct Symbol {
  enum class Kind : std::uint8_t { time, gravity, setting, property };

  Kind kind = Kind::time;
  /// Of the setting, or of the part.
  std::size_t index = 0;
  Property property = Property::x;
};

/// A body's centre, a fixed place, or the point of a body that is at a place at the start.
struct PointEntry {
  std::optional<std::size_t> part;
  std::optional<std::array<Formula, 2>> at;
  /// For a wheel on a rope's path: one of side_words(), or empty.
  std::string_view side;
};

/// One key's value. Its KeyFormat says which of these it has.
struct Field {
  std::uint32_t line = 0;
  Formula number;
  std::vector<PointEntry> points;
  bool flag = false;
  /// A word, or a text.
  std::string word;
  /// A colour, or a seat.
  std::uint32_t code = 0;
  SettingSet settings;
  std::uint32_t column = 0;
};

/// What a relative place needs of the settings. It is met while its formula is not 0.
struct Condition {
  std::string_view key;
  Formula is_met;
  /// It follows the part's name.
  std::string_view cause;
};

struct PartEntry {
  std::string name;
  std::uint32_t line = 0;
  const PartFormat* format = nullptr;
  /// Its place in the mechanics::System's list of its kind. All bodies are in one list.
  int index = 0;
  std::map<std::string_view, Field> fields;
  std::uint32_t column = 0;
  std::vector<Condition> conditions;

  /// Null if the key is not given.
  const Field* find(std::string_view key) const {
    const auto found = fields.find(key);
    return found != fields.end() ? &found->second : nullptr;
  }
  std::string word(std::string_view key, const std::string& otherwise = {}) const {
    return find(key) != nullptr ? find(key)->word : otherwise;
  }
  std::uint32_t code(std::string_view key, std::uint32_t otherwise = 0) const {
    return find(key) != nullptr ? find(key)->code : otherwise;
  }
};

struct SettingEntry {
  protocol::Setting setting;
  /// From its unit to SI.
  double factor = 1;
  /// Each is nothing if the file does not say.
  std::optional<std::uint8_t> seat;
  std::optional<bool> live;
};

struct PresetEntry {
  protocol::Preset preset;
  std::vector<protocol::Assignment> values;
};

struct ReadoutEntry {
  enum class Kind : std::uint8_t { always, latest, first, period };

  std::string name;
  protocol::Channel channel;
  double factor = 1;
  Kind kind = Kind::always;
  Formula value;
  /// The `when`. For a period, that the formula is above 0, and `below` is that it is below.
  Formula condition;
  Formula below;
  std::uint8_t seat = 0;
  /// It is shown under the picture.
  bool has_card = false;
};

struct SceneFile {
  /// The file's.
  std::string name;
  std::string title;
  std::string summary;
  std::string topic;
  std::vector<protocol::Translation> translations;
  /// The numbers at the top of the file, such as `gravity`.
  PartEntry top;
  std::optional<Formula> stop_when;
  std::vector<SettingEntry> settings;
  std::vector<PartEntry> parts;
  std::vector<ReadoutEntry> readouts;
  std::vector<PresetEntry> presets;
  /// A Formula's inputs are places in this list.
  std::vector<Symbol> symbols;
  /// The settings under which a run can go on when they change.
  SettingSet live;

  /// Each in its own unit.
  std::vector<double> defaults() const;
};

/// A refusal is "FILE:LINE: cause". The scene is also built, with its settings at their defaults and with
/// each preset.
Result<std::shared_ptr<const SceneFile>> parse(const TextFile& text);

}  // namespace physroom::scene_files
