#include "server/requests/lesson_lists.hpp"

#include "common/name_lookup.hpp"
#include "server/rooms/pacing.hpp"
#include "server/worksheets/marking.hpp"

namespace physroom::server {
namespace {

/// With one more entry of the largest size, a page still fits a message.
constexpr std::size_t work_page_bytes = 24000;

protocol::WorkEntry work_entry_for(const store::Student& student, const Participant* here,
                                   const SchoolClass& school_class, Instant now) {
  const auto& state = school_class.state;
  const auto* work = school_class.workbook.find(student.id);
  protocol::WorkEntry entry{.student_id = student.id, .name = here != nullptr ? here->name() : student.name};
  if (here != nullptr) {
    entry.room = here->room().name();
    entry.scene = here->scene();
    entry.present = here->presence() != nullptr;
    entry.idle_s = static_cast<std::uint32_t>(
        (now - std::min(now, std::max(here->active_at, school_class.lesson_started_at()))) / 1s);
  }
  if (here != nullptr || work != nullptr)
    entry.furthest = entry.step =
        static_cast<std::uint8_t>(step_of(student.id, state, school_class.workbook));
  if (work != nullptr) {
    entry.furthest = static_cast<std::uint8_t>(work->progress.furthest);
    entry.wants_help = work->progress.wants_help;
  }
  for (const auto& key : state.lesson().keys) {
    const auto& question = state.lesson().question_of(key);
    const auto view = view_of(question, school_class.workbook.response(student.id, question), false);
    entry.states.push_back(static_cast<std::uint8_t>(view.state));
    entry.points += view.points.value_or(0);
  }
  return entry;
}

void add_response(protocol::WorkEntry& entry, const protocol::Question& question,
                  const store::Response& response, bool shows_expected) {
  entry.response = view_of(question, &response, false);
  entry.value = response.value;
  if (response.value && response.expected_number) {
    const double off_by = (*response.value - *response.expected_number) / std::abs(*response.expected_number);
    if (std::isfinite(off_by)) entry.off_by = off_by;
  }
  if (!shows_expected) return;
  entry.response->expected_number = response.expected_number;
  entry.response->expected_choice = response.expected_choice;
}

bool keys_differ(const protocol::Question& question, const SchoolClass& school_class) {
  std::set<double> expected;
  for (const auto& [id, student] : school_class.students.all()) {
    const auto* response = school_class.workbook.response(id, question);
    if (response != nullptr && response->expected_number) expected.insert(*response->expected_number);
  }
  return expected.size() > 1;
}

}  // namespace

Verdict<protocol::ClassWork> list_work(const protocol::ListWork& request, const Participant& teacher,
                                       const SchoolClass& school_class, Instant now) {
  const auto& state = school_class.state;
  const auto& lesson = state.lesson();
  const auto named = look_up("question", request.question, lesson.keys);
  if (!request.question.empty() && !named) return bad_value(named.error());
  const auto* question = request.question.empty() ? nullptr : &lesson.question_of(lesson.keys[*named]);

  std::map<StudentId, const Participant*> present;
  for (const auto* each : school_class.everyone()) present[each->student_id()] = each;
  protocol::ClassWork page{.lesson = lesson.title, .last = request.after};
  for (const auto& key : lesson.keys) {
    if (state.is_revealed(key.name)) page.revealed.push_back(key.name);
  }
  page.keys_differ = question != nullptr && keys_differ(*question, school_class);
  std::size_t bytes = 0;
  const auto& students = school_class.students.all();
  for (auto next = students.upper_bound(request.after); next != students.end() && !page.more; ++next) {
    const auto& [id, student] = *next;
    const auto* work = school_class.workbook.find(id);
    const auto* here = present[id];
    page.last = id;
    if (work == nullptr && !student.is_listed && (here == nullptr || here->seat() == 0)) continue;
    auto& entry = page.students.emplace_back(work_entry_for(student, here, school_class, now));
    if (const auto* response =
            question != nullptr ? school_class.workbook.response(id, *question) : nullptr) {
      add_response(entry, *question, *response, teacher.sees_hidden() || state.is_revealed(question->name));
      bytes += 300 + response->answer.size() + response->draft.size() + response->expected_choice.size();
    }
    if (work != nullptr && request.with_notebooks) entry.notebook = work->progress.notebook;
    bytes += 130 + entry.name.size() + entry.room.size() + entry.scene.size() + entry.states.size() +
             entry.notebook.size();
    page.more = bytes > work_page_bytes / (request.with_notebooks ? 2 : 1);
  }
  return page;
}

protocol::ShelfPage list_shelf(const protocol::ListShelf& request, const lessons::Shelf& shelf) {
  constexpr std::size_t page_bytes = 16000;
  constexpr std::size_t most_translation_bytes = 8000;
  protocol::ShelfPage page{.last = request.after};
  for (std::size_t bytes = 0; page.last < shelf.lessons().size() && bytes < page_bytes; ++page.last) {
    auto& entry = page.lessons.emplace_back(shelf.lessons()[page.last].heading);
    std::size_t translated = 0;
    std::erase_if(entry.translations, [&](const protocol::Translation& each) {
      const bool is_wanted =
          std::ranges::count(
              std::array<std::string_view, 5>{"title", "summary", entry.title, entry.summary, entry.topic},
              each.original) > 0;
      return !is_wanted ||
             (translated += 64 + each.original.size() + each.text.size()) > most_translation_bytes;
    });
    bytes += 100 + entry.name.size() + entry.title.size() + entry.topic.size() + entry.summary.size() +
             entry.scene.size() + translated;
  }
  page.more = page.last < shelf.lessons().size();
  return page;
}

Verdict<protocol::LessonNotes> read_notes(const protocol::ReadNotes& request, const Participant& teacher,
                                          School& school) {
  if (request.name.empty()) return teacher.room().class_state().lesson().teachers_notes();
  const auto lesson = school.teachers.shelf_of(teacher.teacher_id()).load(request.name);
  if (!lesson) return bad_value(lesson.error());
  return lesson->teachers_notes();
}

}  // namespace physroom::server
