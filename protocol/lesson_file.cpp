#include "protocol/lesson_file.hpp"

#include <toml++/toml.h>

#include <filesystem>

#include "common/name_lookup.hpp"
#include "common/platform/folders.hpp"
#include "common/text.hpp"
#include "protocol/limits.hpp"
#include "protocol/toml_depth.hpp"

namespace physroom::protocol {
namespace {

namespace fs = std::filesystem;

/// Nothing if it is not TOML. The server will say why.
std::optional<toml::table> table_of(const TextFile& file) try {
  if (line_of_deep_key(file.text) != 0) return std::nullopt;
  return toml::parse(file.text);
} catch (const toml::parse_error& /*error*/) {
  return std::nullopt;
}

bool names_a_file(std::string_view named) {
  return fold(named).ends_with(".toml") || fold(named).ends_with(".toml.txt");
}

/// The table is a lesson, or one of its steps.
std::set<std::string> scenes_named_by(const toml::table& root) {
  std::set<std::string> names;
  for (const auto& [key, value] : root) {
    if (fold(key.str()) == "scene" && value.is_string()) names.emplace(trim(**value.as_string()));
    if (fold(key.str()) == "steps" && value.is_array()) {
      for (const auto& step : *value.as_array()) {
        if (step.is_table()) names.merge(scenes_named_by(*step.as_table()));
      }
    }
    if (fold(key.str()) != "scenes" || !value.is_table()) continue;
    for (const auto& [scene, policy] : *value.as_table()) names.emplace(trim(scene.str()));
  }
  return names;
}

// A bare name may be a scene on the server's shelf, so it is a file only if such a scene file is there.
Result<LessonWithScenes> with_scenes(LessonFile lesson, const fs::path& folder) {
  auto packed = scenes_packed_in(lesson);
  if (!packed) return tl::unexpected(packed.error());
  LessonWithScenes all{std::move(lesson), *std::move(packed)};
  for (const auto& named : scenes_named_in(all.lesson)) {
    if (std::ranges::count(all.scenes, scene_name_in(named), &TextFile::stem) > 0) continue;
    const auto path = folder / (names_a_file(named) ? named : named + ".toml");
    std::error_code absent;
    if (!names_a_file(named) && !fs::is_regular_file(path, absent)) continue;
    auto scene = read_text_file(path.string(), "scene", max_scene_bytes);
    if (!scene) return fail("{}: {}", all.lesson.name, scene.error());
    if (!names_a_file(named) && !is_scene_file(*scene)) continue;
    if (std::ranges::count(all.scenes, scene->name, &TextFile::name) == 0)
      all.scenes.push_back(*std::move(scene));
  }
  return all;
}

}  // namespace

std::set<std::string> scenes_named_in(const LessonFile& lesson) {
  return scenes_named_by(table_of(lesson).value_or(toml::table()));
}

Result<std::vector<TextFile>> scenes_packed_in(const LessonFile& lesson) {
  std::vector<TextFile> scenes;
  const auto root = table_of(lesson);
  if (!root) return scenes;
  for (const auto& [key, packed] : *root) {
    if (!look_up_name("key", key.str(), std::array<std::string_view, 1>{"scene_files"})) continue;
    const auto refusal = [&](const toml::node& node) {
      return fail(
          "{}:{}: under [scene_files], give up to {} scenes, each as a name and its file's text in quotes",
          lesson.name, node.source().begin.line, max_uploaded_files - 1);
    };
    if (!packed.is_table() || packed.as_table()->size() >= max_uploaded_files) return refusal(packed);
    for (const auto& [name, text] : *packed.as_table()) {
      if (!text.is_string() || !is_text(name.str())) return refusal(text);
      scenes.push_back({fmt::format("{}.toml", name.str()), **text.as_string()});
    }
  }
  return scenes;
}

Result<LessonWithScenes> read_lesson(const std::string& wanted) {
  std::error_code absent;
  const auto shelved = shared_folder("lessons") / (wanted + ".toml");
  const bool is_shelved = wanted.find('/') == std::string::npos && !fs::is_regular_file(wanted, absent) &&
                          exists(shelved, absent);
  const auto path = is_shelved ? shelved : fs::path(wanted);
  return read_text_file(path.string(), "lesson", max_lesson_bytes).and_then([&](LessonFile lesson) {
    return with_scenes(std::move(lesson), path.parent_path());
  });
}

Result<std::vector<TextFile>> read_for_shelf(const std::string& path) {
  const auto file = read_text_file(path, "scene or lesson", max_scene_bytes);
  if (!file || is_scene_file(*file))
    return file.map([](const TextFile& scene) { return std::vector{scene}; });
  return with_scenes(*file, fs::path(path).parent_path()).map([](LessonWithScenes all) {
    all.scenes.push_back(std::move(all.lesson));
    return std::move(all.scenes);
  });
}

bool is_scene_file(const TextFile& file) {
  constexpr auto own_keys =
      std::to_array<std::string_view>({"parts", "part", "settings", "readouts", "stop_when"});
  const auto root = table_of(file);
  if (!root) return file.text.find("[parts") != std::string::npos;
  return std::any_of(root->begin(), root->end(), [&](const auto& entry) {
    return std::ranges::count(own_keys, fold(entry.first.str())) > 0;
  });
}

std::string scene_name_in(std::string_view named) {
  return names_a_file(named) ? TextFile{fs::path(trim(named)).filename().string()}.stem()
                             : std::string(named);
}

std::vector<Upload> uploads_of(const std::vector<TextFile>& files) {
  std::vector<Upload> uploads;
  for (const auto& [name, text] : files) {
    for (std::size_t offset = 0; offset == 0 || offset < text.size(); offset += max_upload_bytes) {
      const auto piece = std::string_view(text).substr(offset, max_upload_bytes);
      uploads.push_back({.name = name,
                         .offset = static_cast<std::uint32_t>(offset),
                         .bytes = {piece.begin(), piece.end()}});
    }
  }
  return uploads;
}

}  // namespace physroom::protocol
