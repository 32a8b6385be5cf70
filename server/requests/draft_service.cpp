#include "server/requests/draft_service.hpp"

#include "server/drafts/answers.hpp"

namespace physroom::server {
namespace {

/// A scene that fails is one teacher's problem, and not the server's.
template <class Describe>
auto guarded(const Describe& describe) -> decltype(describe()) try {
  return describe();
} catch (const std::exception& error) {
  return fail("a scene failed: {}", error.what());
}

void answer_with_text(const Result<std::string>& text, const Reply& reply) {
  constexpr std::size_t most_bytes = 200000;  // a connection's queue holds little more
  if (text && text->size() <= most_bytes) return reply.accept_with_text(*text);
  reply.refuse(
      {Reason::bad_value, text ? "that is too much to describe: use fewer parts or scenes" : text.error()});
}

Result<std::string> text_on_shelf(const protocol::Inspect& request, const lessons::Shelf& shelf) {
  if (request.subject == protocol::Subject::lesson_file)
    return shelf.lesson_file(request.name).map(&TextFile::text);
  return shelf.library().resolve(request.name).and_then([&](const std::string& name) -> Result<std::string> {
    const auto& file = shelf.library().at(name).file;
    if (!file) return fail("{} is built in, and has no file", name);
    return file->text;
  });
}

Result<std::string> setup_in(Room& room, std::string_view scene) {
  return room.library().resolve(scene).map([&](const std::string& name) {
    const auto* setup = room.class_state().lesson().setup_for(name, room.setup());
    return drafts::describe_room(room.scene(name).run().settings(),
                                 setup != nullptr ? *setup : lessons::SceneSetup());
  });
}

}  // namespace

void DraftService::handle(const Participant& sender, const protocol::Inspect& request,
                          std::vector<TextFile> uploads, const Reply& reply) {
  const auto teacher = sender.teacher_id();
  const auto& shelf = school_.teachers.shelf_of(teacher);
  using enum protocol::Subject;
  switch (request.subject) {
    case formats: return answer_with_text(drafts::describe_formats(), reply);
    case shelf_list: return answer_with_text(drafts::describe_shelf(shelf, teacher), reply);
    case scene_file:
    case lesson_file: return answer_with_text(text_on_shelf(request, shelf), reply);
    case room: return answer_with_text(setup_in(sender.room(), request.name), reply);
    case usage: return list_usage(teacher, reply);
    case plan:
    case lesson: break;
  }
  if (request.subject > lesson)
    return reply.refuse({Reason::bad_value, "this server does not know that subject"});
  if (uploads.empty()) return reply.refuse({Reason::bad_value, "no file was sent"});
  if (const auto sound = check_lines(uploads.back()); !sound)
    return reply.refuse({Reason::bad_value, sound.error()});
  if (request.subject == lesson) return check_lesson(teacher, std::move(uploads), reply);
  const auto begun = jobs_.submit(teacher, [file = std::move(uploads.back()), reply]() -> FileJobs::Rest {
    const auto text = guarded([&] { return Result<std::string>(drafts::describe_plan(file)); });
    return [text, reply](Instant /*now*/) { answer_with_text(text, reply); };
  });
  if (!begun) reply.refuse(begun.error());
}

// The lesson is the last of the files. Its scenes are tried on a copy of the shelf.
void DraftService::check_lesson(TeacherId teacher, std::vector<TextFile> uploads, const Reply& reply) {
  const auto lesson = uploads.back();
  uploads.pop_back();
  const auto describe = [this, teacher,
                         lesson](const std::vector<scenes::SceneDefinition>& scenes) -> Result<std::string> {
    auto shelf = school_.teachers.shelf_of(teacher);
    for (const auto& each : scenes) {
      if (auto put = shelf.put(each); !put) return tl::unexpected(put.error());
    }
    return drafts::describe_lesson(lesson, shelf.library());
  };
  const auto begun =
      jobs_.submit(teacher, [uploads = std::move(uploads), describe, reply]() -> FileJobs::Rest {
        const auto scenes = guarded([&] { return lessons::prepare_scenes(uploads); });
        return [scenes, describe, reply](Instant /*now*/) {
          answer_with_text(guarded([&] { return scenes.and_then(describe); }), reply);
        };
      });
  if (!begun) reply.refuse(begun.error());
}

void DraftService::list_usage(TeacherId teacher, const Reply& reply) {
  store::Usage present;
  std::vector<ClassId> classes;
  for (auto* each : school_.all()) {
    const auto& record = each->record();
    if (!each->state.is_saved() || (record.shelf != teacher && record.owner != teacher &&
                                    std::ranges::count(record.shared_with, teacher) == 0))
      continue;
    classes.push_back(each->id());
    const auto& lesson = each->state.lesson();
    present.titles.insert(lesson.title);
    present.scenes.insert(lesson.scene);
    for (const auto& [scene, setups] : lesson.setups) present.scenes.insert(scene);
    for (const auto* participant : each->everyone()) {
      if (participant->is_student()) present.scenes.insert(participant->scene());
    }
  }
  saver_.database().read(
      [classes, present](store::Database& database) { return database.add_usage(classes, present); },
      [reply](const Result<store::Usage>& usage) {
        answer_with_text(
            usage.map([](const auto& all) { return drafts::describe_usage(all.scenes, all.titles); }), reply);
      });
}

}  // namespace physroom::server
