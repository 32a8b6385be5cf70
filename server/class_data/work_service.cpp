#include "server/class_data/work_service.hpp"

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "server/class_data/storage_refusals.hpp"
#include "server/connections/work_updates.hpp"
#include "server/rooms/pacing.hpp"
#include "server/worksheets/marking.hpp"

namespace physroom::server {
namespace {

Verdict<> check_is_student(const Participant& sender) {
  if (sender.is_student()) return {};
  return deny(Reason::not_allowed, say("students-only", "only a student has a worksheet"));
}

Verdict<> check_lesson(const Participant& student, const std::string& lesson) {
  if (lesson.empty() || lesson == student.room().class_state().lesson().title)
    return check_is_student(student);
  return deny(Reason::not_allowed,
              say("lesson-over", "not saved, as the class has gone on to another lesson"));
}

Verdict<> check_is_open(const ClassState& class_state, int step) {
  if (step >= 1 && step <= class_state.last_open_step()) return {};
  if (step < 1 || step > std::ssize(class_state.lesson().steps))
    return bad_value("the lesson has no such step");
  return deny(Reason::not_allowed, say("class-held", "the teacher is holding the class at step {step}",
                                       {{"step", class_state.last_open_step()}}));
}

}  // namespace

void WorkService::poll(Instant now) {
  constexpr Duration between_updates = 100ms;
  now_ = now;
  if (now < next_updates_) return;
  next_updates_ = now + between_updates;
  for (auto* each : school_.awake()) {
    if (!each->workbook.is_loaded() && now >= next_load_) load(*each);
    send_updates(*each);
  }
}

void WorkService::send_updates(SchoolClass& school_class) {
  if (!school_class.is_awake()) return;
  for (auto& [key, room] : school_class.registry().rooms()) update(room, school_class.workbook);
}

void WorkService::update(Room& room, const Workbook& book) {
  if (!book.is_loaded()) return;
  follow_steps(room, book);
  send_work_updates(room, book, connections_);
}

bool WorkService::defers(const Participant& sender, const Reply& reply, const Retry& retry) {
  auto& school_class = school_.class_of(sender);
  if (!school_class.workbook.is_loaded()) load(school_class);
  if (school_class.workbook.is_loaded()) return false;
  loading_.at(school_class.id()).push_back({sender.presence()->connection, reply, retry});
  return true;
}

// A school that is run while its file cannot be read gives way to the saved one, so it has no work to lose.
void WorkService::load(SchoolClass& school_class) {
  const auto& state = school_class.state;
  if (loading_.contains(state.id())) return;
  if (!state.is_saved() || !saver_.has_read_file())
    return school_class.workbook.load(state.lesson().title, {});
  loading_[state.id()];
  saver_.save({}, &school_class);
  saver_.database().read([id = state.id(), lesson = state.lesson().title](
                             store::Database& database) { return database.work_on(id, lesson); },
                         [this, id = state.id(), edition = school_class.workbook.edition()](
                             Result<store::Work> work) { finish_loading(id, edition, std::move(work)); });
}

void WorkService::finish_loading(ClassId id, std::uint32_t edition, Result<store::Work> work) {
  const auto waiters = std::move(loading_.extract(id).mapped());
  if (!work) {
    next_load_ = now_ + 2s;
    for (const auto& each : waiters) each.reply.refuse(unreadable(work.error()));
    return;
  }
  auto* school_class = school_.find(id);
  if (school_class != nullptr && school_class->workbook.edition() == edition &&
      !school_class->workbook.is_loaded()) {
    school_class->workbook.load(school_class->state.lesson().title, *std::move(work));
    send_updates(*school_class);
  }
  for (const auto& each : waiters) {
    if (auto* connection = connections_.find(each.connection)) each.retry(*connection->participant, now_);
  }
}

void WorkService::handle(Participant& student, const protocol::OpenStep& request, const Reply& reply) {
  auto& room = student.room();
  auto& book = school_.class_of(student).workbook;
  const auto open =
      check_is_student(student).and_then([&] { return check_is_open(room.class_state(), request.step); });
  if (!open) return reply.refuse(open.error());
  if (const auto* key = missing_prediction(
          student, book, step_of(student.student_id(), room.class_state(), book), request.step - 1))
    return reply.refuse(
        {Reason::not_allowed,
         say("predict-before-going-on", "first make your prediction in step {step}", {{"step", key->step}})});
  if (request.sets_up && (student.seat() == 0 || room.is_frozen()))
    return reply.refuse({Reason::not_allowed,
                         room.is_frozen() ? say("room-frozen", "the teacher has frozen this room")
                                          : say("spectator-changes",
                                                "spectators only watch: take a seat to change the scene")});

  auto& progress = book.edit_progress(student.student_id());
  progress.step = request.step;
  progress.furthest = std::max(progress.furthest, progress.step);
  const auto& step = room.class_state().lesson().steps[request.step - 1];
  if (request.sets_up) room.set_up(step.setup);
  if (room.followed_by(student) == nullptr) student.watch(step.scene);
  update(room, book);
  reply.accept();
}

void WorkService::handle(Participant& student, const protocol::AskForHelp& request, const Reply& reply) {
  if (const auto may = check_is_student(student); !may) return reply.refuse(may.error());
  auto& book = school_.class_of(student).workbook;
  book.edit_progress(student.student_id()).wants_help = request.wanted;
  update(student.room(), book);
  reply.accept();
}

void WorkService::handle(Participant& student, const protocol::SaveNotebook& request, const Reply& reply) {
  if (const auto may = check_lesson(student, request.lesson); !may) return reply.refuse(may.error());
  if (request.text.size() > protocol::max_notebook_bytes)
    return reply.refuse(
        {Reason::over_limit, fmt::format("a notebook holds at most {} bytes", protocol::max_notebook_bytes)});
  school_.class_of(student).workbook.edit_progress(student.student_id()).notebook = request.text;
  confirm_when_saved(student, reply);
}

void WorkService::handle(Participant& student, const protocol::Respond& request, const Reply& reply) {
  const auto taken =
      check_lesson(student, request.lesson).and_then([&] { return take_answer(student, request); });
  if (taken) return confirm_when_saved(student, reply);
  // Someone who has just joined is told how the question stands, and then why not.
  update(student.room(), school_.class_of(student).workbook);
  reply.refuse(taken.error());
}

Verdict<> WorkService::take_answer(Participant& student, const protocol::Respond& request) {
  auto& room = student.room();
  const auto& class_state = room.class_state();
  auto& book = school_.class_of(student).workbook;
  if (student.seat() == 0)
    return deny(Reason::not_allowed,
                say("spectator-answers", "spectators only watch: take a seat to answer"));
  const auto found = look_up("question", trim(request.question), class_state.lesson().keys);
  if (!found) return bad_value(found.error());
  const auto& key = class_state.lesson().keys[*found];
  const auto& question = class_state.lesson().question_of(key);
  const auto* before = book.response(student.student_id(), question);
  if (!request.is_draft && before != nullptr && before->tries > 0 && before->key == request.key) return {};
  if (first_characters(request.text, protocol::max_answer_characters).size() < request.text.size())
    return deny(Reason::over_limit, say("answer-too-long", "an answer has at most {most} characters",
                                        {{"most", protocol::max_answer_characters}}));

  const auto stamp = [&](store::Response& response) {
    response.room = room.name();
    response.answered_at_s = saver_.unix_s();
  };
  const auto closed = why_closed(question, before, class_state.is_revealed(key.name));
  // A draft may have been on its way when the class was held, or the question closed.
  if (request.is_draft) {
    if (!closed.empty()) return {};
    auto& response = book.edit_response(student.student_id(), question, true);
    response.draft = request.text;
    if (response.tries == 0) stamp(response);
    return {};
  }
  if (auto open = check_is_open(class_state, key.step); !open) return open;

  auto response = before != nullptr ? *before
                                    : store::Response{.lesson = class_state.lesson().title,
                                                      .student = student.student_id(),
                                                      .question = key.name,
                                                      .kind = question.kind};
  auto marked = mark_answer(request, question, key, expected_in(room, key), response);
  // To be right again is no mistake. Any other closed question says nothing of the answer, or it could be
  // guessed at for ever.
  const bool is_right_again = before != nullptr && before->grade == store::Response::Grade::right && marked &&
                              response.grade == before->grade;
  if (!closed.empty()) return is_right_again ? Verdict<>() : deny(Reason::not_allowed, closed);
  if (!marked) return marked;
  stamp(response);
  response.draft.clear();
  response.key = request.key;
  ++response.tries;
  book.edit_response(student.student_id(), question) = std::move(response);
  return {};
}

// The student is saved with their work, so that no crash leaves an answer whose student the server does not
// know.
void WorkService::confirm_when_saved(Participant& student, const Reply& reply) {
  auto& school_class = school_.class_of(student);
  school_class.students.note_work(student.student_id(), student.name());
  update(student.room(), school_class.workbook);
  if (!school_class.state.is_saved()) return reply.accept();
  saver_.save(
      [reply](const Result<>& saved) {
        saved ? reply.accept()
              : reply.refuse(not_saved(say("work-not-saved", "not saved yet"), saved.error()));
      },
      &school_class);
}

}  // namespace physroom::server
