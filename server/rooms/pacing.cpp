#include "server/rooms/pacing.hpp"

#include <cmath>

namespace physroom::server {
namespace {

/// A seat that is being kept counts, so that a moment's outage does not cost a student their apparatus.
bool follows_worksheet(const Participant& participant) {
  return participant.is_student() && participant.seat() != 0 &&
         (participant.presence() == nullptr || participant.presence()->takes_answers);
}

}  // namespace

int step_of(protocol::StudentId student, const ClassState& class_state, const Workbook& book) {
  const auto* work = book.find(student);
  return std::clamp(work != nullptr ? work->progress.step : 1, 1, std::max(class_state.last_open_step(), 1));
}

const lessons::QuestionKey* missing_prediction(const Participant& student, const Workbook& book,
                                               int first_step, int last_step) {
  if (!follows_worksheet(student) || student.presence() == nullptr) return nullptr;
  const auto& class_state = student.room().class_state();
  for (const auto& key : class_state.lesson().keys) {
    const auto& question = class_state.lesson().question_of(key);
    if (!question.before_run || key.step < first_step || key.step > last_step ||
        class_state.is_revealed(key.name) ||
        (question.kind == protocol::QuestionKind::sketch && !student.presence()->takes_sketches))
      continue;
    const auto* response = book.response(student.student_id(), question);
    if (response == nullptr || (response->tries == 0 && !response->mark)) return &key;
  }
  return nullptr;
}

void follow_steps(Room& room, const Workbook& book) {
  const auto& steps = room.class_state().lesson().steps;
  std::vector<Participant*> working;
  for (auto* member : room.members()) {
    if (!member->is_student()) continue;
    const auto* work = book.find(member->student_id());
    const int step = step_of(member->student_id(), room.class_state(), book);
    member->progress = {.student_id = member->student_id(),
                        .step = static_cast<std::uint8_t>(step),
                        .furthest = static_cast<std::uint8_t>(work != nullptr ? work->progress.furthest : 1),
                        .wants_help = work != nullptr && work->progress.wants_help,
                        .room_setup = static_cast<std::uint8_t>(room.setup()),
                        .must_predict = missing_prediction(*member, book, step, step) != nullptr};
    if (follows_worksheet(*member) && !steps.empty()) working.push_back(member);
  }
  if (working.empty()) return;

  const auto setup_of = [&](const Participant* each) -> int { return steps[each->progress.step - 1].setup; };
  if (!room.is_frozen() && std::ranges::count(working, room.setup(), setup_of) == 0)
    room.set_up(setup_of(std::ranges::min(working, {}, setup_of)));
  for (auto* each : working) {
    auto& progress = each->progress;
    progress.room_setup = static_cast<std::uint8_t>(room.setup());
    for (const auto* mate : working) {
      if (setup_of(each) != room.setup() && setup_of(mate) == room.setup())
        progress.setup_user = mate->name();
      if (!progress.must_predict && mate->progress.must_predict && mate->progress.step == progress.step)
        progress.awaited = mate->name();
    }
  }
}

std::optional<double> expected_in(Room& room, const lessons::QuestionKey& key) {
  if (!key.number) return std::nullopt;
  const double value = key.number(room.values_in(room.class_state().lesson().steps[key.step - 1]));
  return std::isfinite(value) ? std::optional(value) : std::nullopt;
}

}  // namespace physroom::server
