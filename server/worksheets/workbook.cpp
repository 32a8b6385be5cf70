#include "server/worksheets/workbook.hpp"

namespace physroom::server {

using protocol::StudentId;

void Workbook::load(std::string lesson, store::Work saved) {
  lesson_ = std::move(lesson);
  is_loaded_ = true;
  for (auto& each : saved.progress) students_[each.student].progress = std::move(each);
  for (auto& each : saved.responses) {
    auto& entry = work_of(each.student).entries[each.question];
    entry.response = std::move(each);
  }
}

void Workbook::unload() {
  collect_changes(false);
  students_.clear();
  is_loaded_ = false;
  ++edition_;
}

Workbook::StudentWork& Workbook::work_of(StudentId student) {
  return students_.try_emplace(student, StudentWork{{lesson_, student}}).first->second;
}

const Workbook::StudentWork* Workbook::find(StudentId student) const {
  const auto found = students_.find(student);
  return found == students_.end() ? nullptr : &found->second;
}

const store::Response* Workbook::response(StudentId student, const protocol::Question& question) const {
  const auto* work = find(student);
  if (work == nullptr) return nullptr;
  const auto found = work->entries.find(question.name);
  return found != work->entries.end() && found->second.response.kind == question.kind
             ? &found->second.response
             : nullptr;
}

store::Progress& Workbook::edit_progress(StudentId student) {
  changed_.emplace(student, "");
  return work_of(student).progress;
}

store::Response& Workbook::edit_response(StudentId student, const protocol::Question& question,
                                         bool is_draft) {
  const bool is_new = response(student, question) == nullptr;
  auto& work = work_of(student);
  auto& entry = work.entries[question.name];
  if (is_new)
    entry.response = {.lesson = lesson_,
                      .student = student,
                      .question = question.name,
                      .kind = question.kind,
                      .worth = question.points};
  if (!is_draft) entry.revision = ++work.revision;
  changed_.emplace(student, question.name);
  return entry.response;
}

void Workbook::collect_changes(bool is_whole) {
  if (is_whole) {
    for (const auto& [student, work] : students_) {
      changed_.emplace(student, "");
      for (const auto& [question, entry] : work.entries) changed_.emplace(student, question);
    }
  }
  for (const auto& [student, question] : std::exchange(changed_, {})) {
    const auto& work = students_.at(student);
    question.empty() ? unsaved_.progress.push_back(work.progress)
                     : unsaved_.responses.push_back(work.entries.at(question).response);
  }
}

void Workbook::take_changes(store::ClassChanges& changes, bool is_whole) {
  collect_changes(is_whole);
  changes.work = std::exchange(unsaved_, {});
}

}  // namespace physroom::server
