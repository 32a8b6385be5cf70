#include "server/lessons/lesson.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <sstream>

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "common/text.hpp"
#include "server/scenes/files/names.hpp"
#include "server/scenes/scene_run.hpp"
#include "server/toml/translations.hpp"

namespace physroom::lessons {
namespace {

using scenes::Access;
using namespace toml_reading;

void read_values(const toml::node& table, scenes::SceneRun& run) {
  const auto& settings = run.settings();
  scenes::Assignments all;
  for_each_entry(
      table, "set = { gravity = 1.62 }",
      [&](auto name) { return look_up("setting", name, settings.declared()); },
      [&](std::size_t index, const toml::node& value) {
        all.push_back({settings.declared()[index].name, as_typed(value)});
        checked(settings.with({&all.back(), 1}, settings.values()), value.source());
      });
  checked(run.set(all), table.source());
}

void read_access(const toml::node& list, Access level, const scenes::Settings& settings,
                 std::vector<Access>& access) {
  if (!list.is_array()) refuse(list.source(), R"(this must be a list of settings, such as ["gravity"])");
  for (const auto& item : *list.as_array()) {
    const auto index =
        checked(look_up("setting", text_of(item, "a setting's name"), settings.declared()), item.source());
    if (level == Access::hidden) checked(settings.check_hiding(index), item.source());
    access[index] = std::max(access[index], level);
  }
}

void read_seats(const toml::node& table, const scenes::Settings& settings, std::vector<std::uint8_t>& seats) {
  for_each_entry(
      table, "seats = { mass1 = 1, mass2 = 2 }",
      [&](auto name) { return look_up("setting", name, settings.declared()); },
      [&](std::size_t index, const toml::node& value) { seats[index] = scene_files::read_seat(value); });
}

scenes::SettingsPolicy read_policy(const toml::node& table, const scenes::SceneDefinition& scene) {
  constexpr std::array<std::string_view, 4> keys{"set", "locked", "hidden",
                                                 "seats"};  // the middle two as in Access
  scenes::SceneRun run(scene);
  auto policy = run.settings().defaults();
  for_each_entry(
      table, fmt::format("[scenes.{}]", scene.name), [&](auto key) { return look_up_name("key", key, keys); },
      [&](std::size_t key, const toml::node& value) {
        if (keys[key] == "set") return read_values(value, run);
        if (keys[key] == "seats") return read_seats(value, run.settings(), policy.seats);
        read_access(value, static_cast<Access>(key), run.settings(), policy.access);
      });
  policy.values = run.settings().values();
  return policy;
}

std::vector<std::string> read_tools(const toml::node& list) {
  constexpr std::array<std::string_view, 9> tools{"table",  "graph",     "readouts", "energy",    "velocity",
                                                  "forces", "stopwatch", "ruler",    "protractor"};
  if (!list.is_array()) refuse(list.source(), R"(this must be a list of tools, such as ["table", "ruler"])");
  std::vector<std::string> named;
  for (const auto& item : *list.as_array()) {
    const auto tool =
        tools[checked(look_up_name("tool", text_of(item, "a tool's name"), tools), item.source())];
    if (std::ranges::find(named, tool) == named.end()) named.emplace_back(tool);
  }
  return named;
}

void read(const toml::table& root, const scenes::SceneLibrary& library, Lesson& lesson) {
  constexpr std::array<std::string_view, 7> keys{"title", "group_size", "scene",       "instructions",
                                                 "tools", "scenes",     "translations"};
  if (protocol::is_scene_file(lesson.file))
    throw Mistake{1, "this is a scene, and not a lesson: put it on the shelf, or name it in a lesson"};
  if (root.empty()) throw Mistake{1, R"(the lesson is empty: begin with title = "...")"};
  for_each_entry(
      root, {}, [&](auto key) { return look_up_name("key", key, keys); },
      [&](std::size_t index, const toml::node& value) {
        const auto key = keys[index];
        if (key == "title") {
          lesson.title =
              checked(clean_name(text_of(value, key), key, protocol::max_title_characters), value.source());
        } else if (key == "scene") {
          lesson.scene =
              checked(library.resolve(protocol::scene_name_in(text_of(value, key))), value.source());
        } else if (key == "instructions") {
          lesson.instructions = std::string(trim(text_of(value, key)));
        } else if (key == "group_size") {
          lesson.group_size = checked(
              parse_whole_number_in(as_typed(value), 1, protocol::seats_per_room)
                  .map_error([](const Message& why) { return Message("group_size: " + why.english); }),
              value.source());
        } else if (key == "tools") {
          lesson.tools = read_tools(value);
        } else if (key == "translations") {
          lesson.translations = read_translations(value);
        } else {
          for_each_entry(
              value, "[scenes.balls]",
              [&](auto name) { return library.resolve(protocol::scene_name_in(name)); },
              [&](const std::string& scene, const toml::node& policy) {
                lesson.policies[scene] = read_policy(policy, library.at(scene));
              });
        }
      });
  if (lesson.title.empty()) lesson.title = std::filesystem::path(lesson.file.name).stem().string();
}

}  // namespace

std::optional<scenes::SettingsPolicy> Lesson::policy_for(const std::string& scene_name) const {
  const auto found = policies.find(scene_name);
  return found == policies.end() ? std::nullopt : std::optional(found->second);
}

const std::string& Lesson::first_scene(const scenes::SceneLibrary& library) const {
  if (!scene.empty()) return scene;
  for (const auto& each : library) {
    if (policies.contains(each.name)) return each.name;
  }
  return library.default_scene().name;
}

Result<Lesson> parse(protocol::LessonFile file, const scenes::SceneLibrary& library) {
  const auto name = clean_name(file.name, "name of the lesson's file", 255);
  if (!name) return tl::unexpected(name.error());
  if (file.text.size() > protocol::max_lesson_bytes)
    return fail("{}: a lesson holds at most {} bytes", *name, protocol::max_lesson_bytes);
  Lesson lesson{.file = std::move(file)};
  try {
    return read_toml(*name, lesson.file.text, [&](const toml::table& root) { read(root, library, lesson); })
        .map([&] { return std::move(lesson); });
  } catch (const std::exception& error) {
    return fail("{}: one of its scenes failed: {}", *name, error.what());
  } catch (...) {
    return fail("{}: one of its scenes failed", *name);
  }
}

protocol::LessonFile lesson_for(const scenes::SceneDefinition& scene) {
  std::ostringstream text;
  text << toml::table{{"title", scene.title}, {"scene", scene.name}};
  return {scene.name + ".toml", text.str()};
}

}  // namespace physroom::lessons
