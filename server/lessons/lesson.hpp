#pragma once

#include <map>
#include <optional>

#include "protocol/lesson_file.hpp"
#include "server/lessons/question_key.hpp"
#include "server/lessons/scene_setup.hpp"
#include "server/scenes/scene_library.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::lessons {

/// A lesson that has been checked against a library of scenes. The empty one leaves them at their defaults.
struct Lesson {
  protocol::LessonFile file;
  std::string title;
  std::string topic;
  std::string summary;
  /// Its place in a course, or 0.
  int week = 0;
  std::string instructions;
  /// For the teacher alone.
  std::string notes;
  std::vector<protocol::Translation> translations;
  /// The instruments that viewers offer first, or none for all.
  std::vector<std::string> tools;
  /// How many students share a room, if the file says.
  std::optional<int> group_size;
  /// The scene that the file says to start in, or empty.
  std::string scene;
  /// By the scene's name, and then by the step from which each holds. The first step is 1, even with no
  /// steps.
  std::map<std::string, std::map<int, SceneSetup>> setups;
  /// Nothing in these is secret. The answers are in the keys, which are in the order of the questions.
  std::vector<protocol::Step> steps;
  std::vector<QuestionKey> keys;

  /// Null if the lesson has left the scene alone so far.
  const SceneSetup* setup_for(const std::string& scene_name, int step = 1) const;
  const protocol::Question& question_of(const QuestionKey& key) const {
    return steps[key.step - 1].questions[key.place];
  }

  /// The scene that it names, or else the first in the library that it sets up, or else the default.
  const std::string& first_scene(const scenes::SceneLibrary& library) const;

  protocol::Worksheet worksheet() const;
  protocol::LessonNotes teachers_notes() const;
};

/// A refusal is "FILE:LINE: cause".
Result<Lesson> parse(protocol::LessonFile file, const scenes::SceneLibrary& library);

/// Reads its file into it, as parse() does. It throws if one of its scenes fails.
std::optional<toml_reading::Mistake> find_mistake(Lesson& lesson, const scenes::SceneLibrary& library);

/// Only what the shelf lists of it, which needs no scene to be made.
Result<protocol::ShelfLesson> parse_heading(const protocol::LessonFile& file,
                                            const scenes::SceneLibrary& library);

/// A lesson that only starts in the scene, and has its title.
protocol::LessonFile lesson_for(const scenes::SceneDefinition& scene);

}  // namespace physroom::lessons
