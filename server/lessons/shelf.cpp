#include "server/lessons/shelf.hpp"

#include <spdlog/spdlog.h>

#include <filesystem>

#include "common/name_lookup.hpp"
#include "common/platform/folders.hpp"
#include "common/text.hpp"
#include "protocol/codec.hpp"
#include "server/scenes/apparatus/file_scene.hpp"
#include "server/scenes/builtin/builtin_scenes.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::lessons {
namespace {

using scenes::SceneDefinition;

/// Whether a person could not tell the two apart when typing.
bool is_same_name(std::string_view first, std::string_view second) {
  return look_up_name("name", first, {&second, 1}).has_value();
}

template <class Items>
auto find_named(Items& items, std::string_view name) {
  return std::ranges::find_if(
      items, [&](const auto& item) { return item.file && is_same_name(name, item.file->stem()); });
}

template <class Item>
Result<> put_among(std::vector<Item>& items, Item item, std::size_t most, std::string_view what) {
  const auto name = item.file->stem();
  if (name.empty() || clean_name(name, "name", Shelf::longest_name) != name)
    return fail("{}: give the file a name of up to {} characters, with single spaces", quote(item.file->name),
                Shelf::longest_name);
  if (const auto earlier = find_named(items, name); earlier != items.end()) {
    *earlier = std::move(item);
    return {};
  }
  if (items.size() >= most)
    return fail(say("shelf-full", "the shelf holds {most} {what} of your own: unshelve one first",
                    {{"most", most}, {"what", std::string(what)}}));
  items.push_back(std::move(item));
  return {};
}

/// Calls `use` with each file of an installed folder, in the order of their names, and logs what it refuses.
void for_each_installed(const std::string& kind, const std::function<Result<>(const std::string&)>& use) {
  const auto folder = shared_folder(kind);
  std::vector<std::string> paths;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    if (entry.path().extension() == ".toml") paths.push_back(entry.path().string());
  }
  if (error)
    spdlog::warn("there is no shelf of {}, as {} cannot be read: {}", kind, folder.string(), error.message());
  std::ranges::sort(paths);
  for (const auto& path : paths) {
    if (const auto used = use(path); !used) spdlog::warn("left off the shelf: {}", used.error());
  }
}

Result<ShelvedLesson> shelved(const TextFile& file, const scenes::SceneLibrary& library) {
  return parse_heading(file, library).map([&](protocol::ShelfLesson heading) {
    return ShelvedLesson{std::make_shared<TextFile>(file), std::move(heading),
                         protocol::scenes_named_in(file)};
  });
}

}  // namespace

Shelf::Shelf(scenes::SceneLibrary scenes, std::vector<ShelvedLesson> lessons)
    : given_scenes_(std::move(scenes)), given_lessons_(std::move(lessons)) {
  compose();
}

void Shelf::compose() {
  scenes::SceneLibrary library;
  library.edition = library_.edition + 1;
  for (const auto& scene : given_scenes_) {
    const auto own = find_named(own_scenes_, scene.name);
    (void)library.add(own != own_scenes_.end() && own->make && scene.file ? *own : scene);
  }
  for (const auto& scene : own_scenes_) {
    if (scene.make) (void)library.add(scene);  // which refuses one that is there already
  }
  library_ = std::move(library);

  lessons_ = given_lessons_;
  std::erase_if(lessons_, [&](const auto& given) {
    return find_named(own_lessons_, given.file->stem()) != own_lessons_.end();
  });
  lessons_.insert(lessons_.end(), own_lessons_.begin(), own_lessons_.end());
}

Result<TextFile> Shelf::lesson_file(std::string_view lesson) const {
  const auto found = find_named(lessons_, lesson);
  if (found == lessons_.end()) return fail("the server's shelf has no lesson {}", quote(lesson));
  return *found->file;
}

Result<Lesson> Shelf::load(std::string_view lesson) const {
  return lesson_file(lesson).and_then([this](const TextFile& file) { return parse(file, library_); });
}

Result<> Shelf::put(SceneDefinition scene) {
  if (const auto taken = given_scenes_.resolve(scene.name); taken && !given_scenes_.at(*taken).file)
    return fail(say("built-in-name", "{file}: {scene} is a built-in scene: give the file another name",
                    {{"file", scene.file->name}, {"scene", *taken}}));
  return put_among(own_scenes_, std::move(scene), most_own_scenes, "scenes").map([this] { compose(); });
}

Result<> Shelf::put_lesson(const protocol::LessonFile& file) {
  return parse(file, library_)
      .and_then([this](const Lesson& lesson) { return shelved(lesson.file, library_); })
      .and_then([this](ShelvedLesson lesson) {
        return put_among(own_lessons_, std::move(lesson), most_own_lessons, "lessons");
      })
      .map([this] { compose(); });
}

Result<std::string> Shelf::remove(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& file : own_files()) names.push_back(file->stem());
  const std::vector<std::string_view> views(names.begin(), names.end());
  return look_up_name("scene or lesson of your own called", protocol::scene_name_in(name), views)
      .map([&](std::size_t index) {
        const auto is_named = [&](const auto& item) { return is_same_name(names[index], item.file->stem()); };
        std::erase_if(own_scenes_, is_named);
        std::erase_if(own_lessons_, is_named);
        compose();
        return names[index];
      });
}

std::vector<std::shared_ptr<const TextFile>> Shelf::own_files() const {
  std::vector<std::shared_ptr<const TextFile>> files;
  files.reserve(own_scenes_.size() + own_lessons_.size());
  for (const auto& scene : own_scenes_) files.push_back(scene.file);
  for (const auto& lesson : own_lessons_) files.push_back(lesson.file);
  return files;
}

void Shelf::restore(const std::vector<std::shared_ptr<const TextFile>>& files) {
  for (const auto& file : files) {
    const bool is_scene = protocol::is_scene_file(*file);
    const auto done =
        is_scene ? prepare_scenes({*file}).and_then([this](const auto& scenes) { return put(scenes[0]); })
                 : put_lesson(*file);
    if (done) continue;
    spdlog::warn("a file on the shelf cannot be used: {}", done.error());
    is_scene ? own_scenes_.push_back({.name = file->stem(), .file = file})
             : own_lessons_.push_back({file, {file->stem(), file->stem()}});
    compose();
  }
}

Result<std::vector<SceneDefinition>> prepare_scenes(const std::vector<TextFile>& files) {
  std::vector<SceneDefinition> scenes;
  for (const auto& file : files) {
    auto scene = check_lines(file).and_then([&] { return scene_files::define(file); });
    if (!scene) return tl::unexpected(scene.error());
    const auto bytes = protocol::encode(scenes::SceneRun(*scene).description()).size();
    if (bytes > protocol::max_to_viewer_bytes) {
      return fail(
          "{}: it has too much to draw, as its picture takes {} bytes and the limit is {}: use fewer parts",
          file.name, bytes, protocol::max_to_viewer_bytes);
    }
    scenes.push_back(*std::move(scene));
  }
  return scenes;
}

scenes::SceneLibrary installed_scenes() {
  auto library = scenes::builtin_scenes();
  for_each_installed("scenes", [&](const std::string& path) {
    return scene_files::load(path).and_then(
        [&](SceneDefinition scene) { return library.add(std::move(scene)); });
  });
  return library;
}

std::vector<ShelvedLesson> installed_lessons(const scenes::SceneLibrary& library) {
  std::vector<ShelvedLesson> lessons;
  for_each_installed("lessons", [&](const std::string& path) -> Result<> {
    if (lessons.size() == Shelf::most_own_lessons)
      return fail("{} is beyond the first {}", quote(path), lessons.size());
    return read_text_file(path, "lesson", protocol::max_lesson_bytes)
        .and_then([&](const TextFile& file) { return shelved(file, library); })
        .map([&](ShelvedLesson lesson) { lessons.push_back(std::move(lesson)); });
  });
  std::ranges::sort(lessons, {},
                    [](const ShelvedLesson& each) { return std::tie(each.heading.week, each.heading.name); });
  return lessons;
}

}  // namespace physroom::lessons
