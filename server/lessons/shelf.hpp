#pragma once

#include "server/lessons/lesson.hpp"

namespace physroom::lessons {

/// A lesson is checked again each time that it is loaded, as its scenes may have been replaced.
struct ShelvedLesson {
  std::shared_ptr<const TextFile> file;
  protocol::ShelfLesson heading;
  /// All that it names, as it writes them.
  std::set<std::string> scenes;
};

/// The scenes and the lessons that a server offers: those that came with the programs, and the teacher's own.
/// One of the teacher's takes the place of one that came under the same name, so that no later release can
/// displace it.
///
/// It is cheap to copy. So a change of several files is tried on a copy, which then replaces the shelf.
class Shelf {
 public:
  // Their names and titles must go in one message.
  static constexpr std::size_t most_own_scenes = 60;
  static constexpr std::size_t most_own_lessons = 40;
  static constexpr std::size_t longest_name = 60;

  explicit Shelf(scenes::SceneLibrary scenes, std::vector<ShelvedLesson> lessons = {});

  /// It stays at one address, even when another shelf is assigned to this one.
  const scenes::SceneLibrary& library() const { return library_; }
  const std::vector<ShelvedLesson>& lessons() const { return lessons_; }
  Result<TextFile> lesson_file(std::string_view lesson) const;
  Result<Lesson> load(std::string_view lesson) const;

  // Each replaces the teacher's earlier one of that name, or changes nothing.

  Result<> put(scenes::SceneDefinition scene);
  Result<> put_lesson(const protocol::LessonFile& file);
  /// Takes off the teacher's scene of that name, and their lesson. Gives the name as the shelf had it.
  Result<std::string> remove(std::string_view name);

  /// The teacher's, with the scenes first.
  std::vector<std::shared_ptr<const TextFile>> own_files() const;
  /// For what own_files() gave. A file that can no longer be used is logged, and kept, and not offered.
  void restore(const std::vector<std::shared_ptr<const TextFile>>& files);

 private:
  void compose();

  scenes::SceneLibrary given_scenes_;
  std::vector<ShelvedLesson> given_lessons_;
  std::vector<scenes::SceneDefinition> own_scenes_;
  std::vector<ShelvedLesson> own_lessons_;

  scenes::SceneLibrary library_;
  std::vector<ShelvedLesson> lessons_;
};

/// Reads scene files, and makes each scene once, which is slow only the first time. Any thread may call it.
Result<std::vector<scenes::SceneDefinition>> prepare_scenes(const std::vector<TextFile>& files);

/// The built-in scenes, and then the scene files that came with the programs. A wrong one is logged and left
/// out.
scenes::SceneLibrary installed_scenes();
/// The same for the lessons, in the order of their weeks. Only their headings are checked, as the rest would
/// make every scene.
std::vector<ShelvedLesson> installed_lessons(const scenes::SceneLibrary& library);

}  // namespace physroom::lessons
