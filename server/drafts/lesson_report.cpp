#include "protocol/settings.hpp"
#include "server/drafts/answers.hpp"
#include "server/drafts/json.hpp"
#include "server/scenes/headings.hpp"

namespace physroom::drafts {
namespace {

toml::table describe_scene(const scenes::SceneDefinition& scene) {
  const scenes::SceneRun run(scene);
  const auto setting_of = [](const protocol::Setting& each) {
    return toml::table{{"name", each.name},
                       {"label", each.label},
                       {"group", each.group},
                       {"unit", each.unit},
                       {"min", each.min},
                       {"max", each.max},
                       {"initial", each.initial},
                       {"shown", protocol::format_value(each, each.initial)},
                       {"isNumeric", protocol::is_numeric(each)},
                       {"inPicture", each.in_picture}};
  };
  auto readouts = scenes::headings_of(run);
  std::erase_if(readouts,
                [](const auto& each) { return each.is_setting || each.is_own || each.column == "time_s"; });
  const auto readout_of = [](const protocol::Heading& each) {
    return toml::table{{"name", each.name},
                       {"column", each.column},
                       {"label", each.label},
                       {"group", each.group},
                       {"unit", each.unit}};
  };
  return toml::table{{"name", scene.name},
                     {"settings", list_of(run.description().settings, setting_of)},
                     {"readouts", list_of(readouts, readout_of)}};
}

/// The rooms draw their unknowns as a class's do, but from a seed that is no secret.
toml::array sample_rooms(const lessons::Lesson& lesson) {
  constexpr int count = 4;
  std::mt19937_64 random(lesson.keys.size());
  std::map<std::pair<std::string, std::string>, std::vector<double>> drawn;
  for (const auto& [scene, by_step] : lesson.setups) {
    for (const auto& [step, setup] : by_step) {
      for (const auto& unknown : setup.unknowns) {
        auto& values = drawn[{scene, unknown.name}];
        while (values.size() < count) values.push_back(unknown.draw(values, random));
      }
    }
  }
  toml::array rooms;
  for (int room = 0; room < count; ++room) {
    toml::array unknowns;
    for (const auto& [names, values] : drawn)
      unknowns.push_back(
          toml::table{{"scene", names.first}, {"name", names.second}, {"value", values[room]}});
    toml::array answers;
    for (const auto& key : lesson.keys) {
      const auto& scene = lesson.steps[key.step - 1].scene;
      const auto* setup = lesson.setup_for(scene, key.step);
      if (!key.number || setup == nullptr) continue;
      auto values = setup->settings.values;
      for (const auto& each : setup->unknowns) values[each.setting] = drawn.at({scene, each.name})[room];
      answers.push_back(toml::table{
          {"name", key.name}, {"value", key.number(values)}, {"unit", lesson.question_of(key).unit}});
    }
    rooms.push_back(toml::table{{"unknowns", std::move(unknowns)}, {"answers", std::move(answers)}});
  }
  return rooms;
}

}  // namespace

std::string describe_lesson(const protocol::LessonFile& lesson, const scenes::SceneLibrary& library) {
  toml::array scenes;
  std::set<std::string> names;
  for (const auto& named : protocol::scenes_named_in(lesson)) {
    const auto name = library.resolve(protocol::scene_name_in(named));
    if (name && names.insert(*name).second) scenes.push_back(describe_scene(library.at(*name)));
  }
  toml::table report{{"scenes", std::move(scenes)}};
  lessons::Lesson read{.file = lesson};
  if (const auto mistake = find_mistake(read, library)) {
    report.insert("mistake", table_of(*mistake, ""));
  } else {
    report.insert("rooms", sample_rooms(read));
  }
  return json_of(report);
}

}  // namespace physroom::drafts
