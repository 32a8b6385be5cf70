#include "server/rooms/class_state.hpp"

namespace physroom::server {

ClassState::ClassState(store::ClassRecord record, const std::vector<store::LessonState>& lessons,
                       const StorageStatus& storage)
    : record_(std::move(record)), storage_(storage) {
  for (const auto& each : lessons) lesson_states_[each.lesson] = each;
}

void ClassState::set_lesson(lessons::Lesson lesson) {
  edit().lesson = lesson.file;
  lesson_ = std::move(lesson);
  lesson_state_ = &lesson_states_.try_emplace(lesson_.title, store::LessonState{lesson_.title}).first->second;
  ++worksheet_revision_;
  decltype(store::LessonState::questions) questions;
  for (const auto& key : lesson_.keys) questions.emplace_back(key.name, lesson_.question_of(key).points);
  if (questions != lesson_state_->questions) edit_lesson_state().questions = std::move(questions);
}

store::LessonState& ClassState::edit_lesson_state() {
  ++worksheet_revision_;
  changed_states_.insert(lesson_.title);
  return *lesson_state_;
}

int ClassState::last_open_step() const {
  const auto count = static_cast<int>(lesson_.steps.size());
  return lesson_state_->held_at > 0 ? std::min(lesson_state_->held_at, count) : count;
}

void ClassState::take_changes(store::ClassChanges& changes, bool is_whole) {
  if (changed_states_.empty() && !is_whole) return;
  for (const auto& [title, state] : lesson_states_) {
    if (is_whole || changed_states_.contains(title)) changes.lessons.push_back(state);
  }
  changed_states_.clear();
}

}  // namespace physroom::server
