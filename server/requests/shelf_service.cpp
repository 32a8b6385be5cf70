#include "server/requests/shelf_service.hpp"

#include <fmt/format.h>

#include "common/text.hpp"
#include "server/requests/room_orders.hpp"

namespace physroom::server {
namespace {

using ShelfVerb = orders::ToShelf::Verb;

Result<> append_piece(std::vector<TextFile>& files, const protocol::Upload& piece) {
  if (piece.offset == 0) {
    std::erase_if(files, [&](const TextFile& file) { return file.name == piece.name; });
    if (files.size() == protocol::max_uploaded_files)
      return fail(
          say("too-many-files", "at most {most} files can be sent at once", {{"most", files.size()}}));
    if (auto name = clean_name(piece.name, "name of the file", 255); !name)
      return tl::unexpected(name.error());
    files.push_back({piece.name});
  }
  const auto file = std::ranges::find(files, piece.name, &TextFile::name);
  if (file == files.end() || file->text.size() != piece.offset)
    return fail("a piece of {} is missing", quote(piece.name));
  if (piece.offset + piece.bytes.size() > protocol::max_scene_bytes)
    return fail("{}: a scene holds at most {} bytes", file->name, protocol::max_scene_bytes);
  file->text.append(piece.bytes.begin(), piece.bytes.end());
  return {};
}

std::string list_of(std::string_view kind, const std::vector<std::string>& names) {
  return names.empty()
             ? ""
             : fmt::format("the {}{} {}", kind, names.size() > 1 ? "s" : "", fmt::join(names, ", "));
}

bool would_replace(const scenes::SceneDefinition& scene, const scenes::SceneLibrary& library) {
  const auto name = library.resolve(scene.name);
  return name && library.at(*name).file && library.at(*name).file->text != scene.file->text;
}

/// Answers go by the title, so a colleague's lesson would take over those of the teacher's own.
bool has_namesake(const lessons::Lesson& lesson, const lessons::Shelf& shelf) {
  const auto own = shelf.own_files();
  return std::ranges::any_of(shelf.lessons(), [&](const lessons::ShelvedLesson& each) {
    return each.heading.title == lesson.title && each.file->text != lesson.file.text &&
           std::ranges::count(own, each.file) > 0;
  });
}

bool uses_changed_scene(const lessons::Lesson& lesson, const scenes::SceneLibrary& before,
                        const scenes::SceneLibrary& after) {
  const auto has_changed = [&](const std::string& scene) {
    return after.resolve(scene) != scene || after.at(scene).file != before.at(scene).file;
  };
  return (!lesson.scene.empty() && has_changed(lesson.scene)) ||
         std::ranges::any_of(lesson.setups, [&](const auto& entry) { return has_changed(entry.first); });
}

}  // namespace

Verdict<> add_upload(std::vector<TextFile>& files, const protocol::Upload& piece) {
  const auto added = append_piece(files, piece);
  if (added) return {};
  files.clear();
  return bad_value(added.error());
}

Result<ShelfService::Files> ShelfService::read(const std::vector<TextFile>& uploads) try {
  Files files;
  std::vector<TextFile> scene_files;
  for (const auto& file : uploads) {
    if (auto sound = check_lines(file); !sound) return tl::unexpected(sound.error());
    (protocol::is_scene_file(file) ? scene_files : files.lessons).push_back(file);
  }
  for (const auto& lesson : files.lessons) {
    const auto packed = protocol::scenes_packed_in(lesson);
    if (!packed) return tl::unexpected(packed.error());
    for (const auto& scene : *packed) {
      std::erase_if(scene_files, [&](const TextFile& file) { return file.name == scene.name; });
      scene_files.push_back(scene);
      files.packed.insert(scene.stem());
    }
  }
  if (scene_files.size() > protocol::max_uploaded_files)
    return fail("send one lesson with its scenes at a time");
  return lessons::prepare_scenes(scene_files).map([&](auto scenes) {
    files.scenes = std::move(scenes);
    return std::move(files);
  });
} catch (const std::exception& error) {
  return fail("a scene failed: {}", error.what());
}

void ShelfService::submit(Task task, std::vector<TextFile> uploads, const Done& done, Instant now) {
  const auto teacher = task.teacher;
  if (uploads.empty() && jobs_.waiting_for(teacher) == 0) return done(execute(task, {}, now));
  const auto begun = jobs_.submit(
      teacher, [this, task = std::move(task), uploads = std::move(uploads), done]() -> FileJobs::Rest {
        return [this, task, files = read(uploads), done](Instant then) { done(apply(task, files, then)); };
      });
  if (!begun) done(tl::unexpected(begun.error()));
}

Verdict<orders::Outcome> ShelfService::execute(const Task& task, const std::vector<TextFile>& uploads,
                                               Instant now) {
  return apply(task, read(uploads), now);
}

Verdict<orders::Outcome> ShelfService::apply(const Task& task, const Result<Files>& files, Instant now) {
  if (!school_.teachers.is_active(task.teacher)) return bad_value("you are no longer a teacher here");
  const auto& order = task.order;
  const auto& before = school_.teachers.shelf_of(task.teacher);
  if (order.edition != 0 && order.edition != before.library().edition)
    return bad_value("the shelf has changed meanwhile: try again");
  const auto change = [&](const Files& given) -> Result<orders::Outcome> {
    auto shelf = before;
    std::vector<std::string> scene_names;
    for (const auto& scene : given.scenes) {
      if (given.packed.contains(scene.name) && order.verb != ShelfVerb::preview &&
          would_replace(scene, shelf.library()))
        return fail("the shelf has another scene called {}: open this file in the builder, which keeps both",
                    quote(scene.name));
      if (auto put = shelf.put(scene); !put) return tl::unexpected(put.error());
      scene_names.push_back(quote(scene.name));
    }
    if (order.verb == ShelfVerb::preview) return start_preview(std::move(shelf), task, given, now);
    auto shelved = list_of("scene", scene_names);
    if (order.verb == ShelfVerb::unshelve) {
      return shelf.remove(order.subject.name).and_then([&](const std::string& name) {
        const bool took_both = before.own_files().size() - shelf.own_files().size() > 1;
        return replace_shelf(task.teacher, std::move(shelf)).map([&] {
          return Message(fmt::format("took {}{} off the shelf", took_both ? "the scene and the lesson " : "",
                                     quote(name)));
        });
      });
    }
    if (order.starts_lesson()) {
      return load_lesson(std::move(shelf), task, given, now).map([&](const Message& done) {
        return in_all_rooms(shelved.empty()
                                ? done
                                : say("and-shelved", "{done}, and shelved {scenes}",
                                      {{"done", done}, {"scenes", shelved}, {"count", scene_names.size()}}));
      });
    }
    std::vector<std::string> lesson_names;
    for (const auto& lesson : given.lessons) {
      if (auto put = shelf.put_lesson(lesson); !put) return tl::unexpected(put.error());
      lesson_names.push_back(quote(lesson.stem()));
    }
    shelved += (shelved.empty() || lesson_names.empty() ? "" : " and ") + list_of("lesson", lesson_names);
    if (shelved.empty()) return fail("no file was sent");
    return replace_shelf(task.teacher, std::move(shelf)).map([&] { return Message("shelved " + shelved); });
  };
  const auto done = files.and_then(change);
  if (!done) return bad_value(done.error());
  return *done;
}

// An order with no lesson of its own is for the lesson among the files. A scene alone is a lesson that just
// names it.
Result<lessons::Lesson> ShelfService::lesson_wanted(const orders::ToShelf& order, const lessons::Shelf& shelf,
                                                    const Files& files) {
  auto file = order.subject;
  if (order.verb == ShelfVerb::load_shelved_lesson ||
      (order.verb == ShelfVerb::preview && !file.name.empty()))
    return shelf.load(file.name);
  if (file.name.empty() && file.text.empty()) {
    if (files.lessons.size() > 1 || (files.lessons.empty() && files.scenes.size() > 1))
      return fail(say("choose-one", "choose one lesson with its scenes, or one scene"));
    if (!files.lessons.empty()) file = files.lessons[0];
    if (files.lessons.empty() && !files.scenes.empty()) file = lessons::lesson_for(files.scenes[0]);
  }
  return lessons::parse(file, shelf.library());
}

Result<orders::Outcome> ShelfService::start_preview(lessons::Shelf shelf, const Task& task,
                                                    const Files& files, Instant now) {
  return lesson_wanted(task.order, shelf, files).map([&](lessons::Lesson lesson) {
    const auto& preview = school_.start_preview(task.teacher, std::move(shelf), std::move(lesson), now);
    return orders::Outcome(say("started-preview", "started a preview"),
                           protocol::Issued{0, preview.state.lesson().title, preview.record().code});
  });
}

Result<Message> ShelfService::load_lesson(lessons::Shelf shelf, const Task& task, const Files& files,
                                          Instant now) {
  const auto school_class = school_.find_for(task.teacher, task.class_id);
  if (!school_class) return tl::unexpected(school_class.error().why);
  auto lesson = lesson_wanted(task.order, shelf, files);
  if (!lesson) return tl::unexpected(lesson.error());
  if (!files.packed.empty() && has_namesake(*lesson, shelf))
    return fail("the shelf has another lesson called {}: open this file in the builder, which keeps both",
                quote(lesson->title));
  auto done = say("started-lesson", "started the lesson {title}",
                  {{"title", Insert::term(lesson->title, quote(lesson->title))}});
  if (auto replaced = replace_shelf(task.teacher, std::move(shelf), *school_class); !replaced)
    return tl::unexpected(replaced.error());
  school_.wake(**school_class, now);
  (*school_class)
      ->start_lesson(*std::move(lesson), task.teacher, school_.teachers.shelf_of(task.teacher).library(),
                     now);
  return done;
}

// An archived class holds nothing up. It keeps its lesson's file, which is read again if it is reopened.
Result<> ShelfService::replace_shelf(TeacherId teacher, lessons::Shelf shelf, const SchoolClass* starting) {
  auto& own = school_.teachers.shelf_of(teacher);
  if (shelf.library().edition == own.library().edition) return {};
  std::vector<std::pair<SchoolClass*, lessons::Lesson>> lessons;
  for (auto* each : school_.all()) {
    if (each == starting || each->state.is_preview() || each->record().shelf != teacher) continue;
    const auto& current = each->state.lesson();
    auto lesson = uses_changed_scene(current, own.library(), shelf.library())
                      ? lessons::parse(current.file, shelf.library())
                      : current;
    if (!lesson && !each->record().is_archived) {
      return fail("in {}, the class's lesson could not go on, so start another first: {}",
                  quote(each->state.name()), lesson.error());
    }
    lessons.emplace_back(each, std::move(lesson).value_or(lessons::Lesson{.file = current.file}));
  }
  own = std::move(shelf);
  for (auto& [each, lesson] : lessons) each->continue_lesson(std::move(lesson), teacher, own.library());
  return {};
}

}  // namespace physroom::server
