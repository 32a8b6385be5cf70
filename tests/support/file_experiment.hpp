#pragma once

#include "server/scenes/apparatus/file_scene.hpp"
#include "tests/support/experiment.hpp"

namespace physroom::test {

/// A scene file's text, started.
struct FileExperiment : Experiment {
  explicit FileExperiment(const std::string& text, const Assignments& settings = {})
      : Experiment(argument(scene_files::define({"test.toml", text})), settings) {}

  /// energy_J + heat_J - work_J, which never changes.
  double balance() const { return account() - (*this)["work_J"]; }
};

}  // namespace physroom::test
