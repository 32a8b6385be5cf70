#pragma once

#include "server/lessons/scene_setup.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/toml/entries.hpp"

namespace physroom::lessons {

/// Reads what a lesson says of one scene: first in [scenes.NAME], and then in each step that changes it. It
/// throws a Mistake at the first thing that is wrong.
class SetupReader {
 public:
  explicit SetupReader(const scenes::SceneDefinition& scene);

  /// Applies whichever of the keys of setup_format() the table has to the setup so far.
  void read(const toml_reading::Entries& entries);

  const SceneSetup& setup() const { return setup_; }
  const scenes::SceneDefinition& scene() const { return scene_; }
  const std::vector<protocol::Setting>& settings() const { return run_.settings().declared(); }

  /// A column that students can see, by its name with or without its unit.
  protocol::Heading visible_column(const toml::node& name) const;

 private:
  std::size_t setting_named(const toml::node& name) const;
  Result<std::size_t> readout_named(std::string_view name) const;
  std::vector<protocol::Heading> visible_columns() const;

  void read_values(const toml::node& table);
  void read_unknown(std::size_t setting, const toml::node& range);
  void check_unknowns(const toml::node& where);
  void read_access(const toml_reading::Entries& entries);
  void check_not_withheld(std::size_t readout, const toml::node& where);
  void read_readouts(const toml_reading::Entries& entries);
  void read_table(const toml_reading::Entries& entries);

  const scenes::SceneDefinition& scene_;
  scenes::SceneRun run_;
  SceneSetup setup_;
  std::set<std::size_t> ever_drawn_;
  /// By the table that is being read.
  std::set<std::size_t> just_set_;
};

}  // namespace physroom::lessons
