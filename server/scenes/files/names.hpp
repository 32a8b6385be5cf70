#pragma once

#include "server/scenes/files/scene_file.hpp"
#include "server/toml/entries.hpp"

namespace physroom::scene_files {

/// What a formula may use.
enum class Scope : std::uint8_t {
  /// Only numbers.
  constant,
  /// The settings.
  top,
  /// And g.
  part,
  /// And t, and the properties that do not depend on the forces.
  force,
  /// And all properties.
  readout,
};

/// Throws a Mistake, which says where in the text it is.
Formula compile(std::string_view text, const toml::node& where, const Formula::Resolve& resolve);

// Each of these throws a Mistake. The file must have its settings, and its parts' names and formats, by then.

Formula compile(std::string_view text, const toml::node& where, Scope scope, SceneFile& file);
/// A number, or a formula in quotes. `what` is its key.
Formula read_formula(const toml::node& node, std::string_view what, Scope scope, SceneFile& file);
/// A formula that compares something.
Formula read_condition(const toml::node& node, std::string_view what, SceneFile& file);
/// From 1 to 5, or 0 for none.
std::uint8_t read_seat(const toml::node& node);

/// From a table's `unit` to SI.
double unit_factor(const toml_reading::Entries& entries);

constexpr std::size_t longest_help = 300;
bool read_flag(const toml::node& node, std::string_view what);
/// The place among the file's settings of the one that is named.
Result<std::size_t> find_setting(std::string_view name, const SceneFile& file);
/// The place among the file's parts of the one that is named.
std::size_t read_part_name(const toml::node& node, std::string_view what, const SceneFile& file);

}  // namespace physroom::scene_files
