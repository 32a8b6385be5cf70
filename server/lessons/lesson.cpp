#include "server/lessons/lesson.hpp"
#include "server/toml/reading.hpp"

#include <sstream>

namespace physroom::lessons {

const SceneSetup* Lesson::setup_for(const std::string& scene_name, int step) const {
  const auto by_step = setups.find(scene_name);
  if (by_step == setups.end()) return nullptr;
  const auto later = by_step->second.upper_bound(step);
  return later == by_step->second.begin() ? nullptr : &std::prev(later)->second;
}

const std::string& Lesson::first_scene(const scenes::SceneLibrary& library) const {
  if (!scene.empty()) return scene;
  for (const auto& each : library) {
    if (setups.contains(each.name)) return each.name;
  }
  return library.default_scene().name;
}

protocol::Worksheet Lesson::worksheet() const {
  protocol::Worksheet sheet{title, steps};
  for (const auto& [name, by_step] : setups) {
    for (const auto& [step, setup] : by_step) {
      if (setup.table.shown.empty() && setup.table.added.empty()) continue;
      sheet.tables.emplace_back(setup.table).step = static_cast<std::uint8_t>(step);
    }
  }
  return sheet;
}

protocol::LessonNotes Lesson::teachers_notes() const {
  protocol::LessonNotes all{title, notes};
  for (const auto& key : keys)
    all.keys.push_back({key.name, question_of(key).ask, key.as_written, key.explanation});
  return all;
}

protocol::LessonFile lesson_for(const scenes::SceneDefinition& scene) {
  std::ostringstream text;
  text << toml::table{{"title", scene.title}, {"scene", scene.name}};
  return {scene.name + ".toml", text.str()};
}

}  // namespace physroom::lessons
