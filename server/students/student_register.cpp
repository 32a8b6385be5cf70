#include "server/students/student_register.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::server {

const store::Student* StudentRegister::find(StudentId id) const {
  const auto found = students_.find(id);
  return found == students_.end() ? nullptr : &found->second;
}

const store::Student* StudentRegister::with_code(std::string_view typed) const {
  const auto found = by_code_.find(code_digest(typed));
  return found == by_code_.end() ? nullptr : find(found->second);
}

const store::Student* StudentRegister::listed_as(std::string_view typed) const {
  const auto wanted = fold(typed);
  const auto found = std::ranges::find_if(students_, [&](const auto& entry) {
    return entry.second.is_listed && fold(entry.second.name) == wanted;
  });
  return found == students_.end() ? nullptr : &found->second;
}

std::vector<std::string> StudentRegister::listed_names() const {
  std::vector<std::string> names;
  for (const auto& [id, student] : students_) {
    if (student.is_listed) names.push_back(student.name);
  }
  return names;
}

store::Student& StudentRegister::add(std::string name) {
  const StudentId id{++last_id_};
  auto& student = students_[id] = {.id = id, .name = std::move(name)};
  renew_code(id);
  return student;
}

Verdict<> StudentRegister::make_way(const std::function<bool(StudentId)>& is_here) {
  if (students_.size() < protocol::max_students) return {};
  const auto oldest = std::ranges::find_if(students_, [&](const auto& entry) {
    const auto& [id, student] = entry;
    return !student.has_recorded && !student.is_listed && !student.is_named_by_teacher && !is_here(id);
  });
  if (oldest == students_.end()) {
    return deny(Reason::over_limit, say("class-full", "the class has {most} students, which is the limit",
                                        {{"most", protocol::max_students}}));
  }
  erase(oldest->first);
  return {};
}

store::Student& StudentRegister::edit(StudentId id) {
  changed_.insert(id);
  return students_.at(id);
}

const std::string& StudentRegister::renew_code(StudentId id) {
  auto& code = edit(id).personal_code;
  const auto old_digest = code_digest(code);
  do {
    code = make_personal_code();
  } while (!by_code_.emplace(code_digest(code), id).second);
  by_code_.erase(old_digest);
  return code;
}

void StudentRegister::erase(StudentId id) {
  by_code_.erase(code_digest(edit(id).personal_code));
  students_.erase(id);
}

void StudentRegister::restore(const store::ClassChanges& saved) {
  last_id_ = static_cast<std::uint32_t>(saved.last_student.value_or(StudentId{}));
  for (const auto& student : saved.students) {
    students_[student.id] = student;
    if (!student.personal_code.empty()) by_code_[code_digest(student.personal_code)] = student.id;
  }
  for (const auto& student : saved.students) {
    if (student.personal_code.empty()) renew_code(student.id);
  }
}

void StudentRegister::take_changes(store::ClassChanges& changes, bool is_whole) {
  const auto changed = std::exchange(changed_, {});
  if (is_whole || !changed.empty()) changes.last_student = StudentId{last_id_};
  if (is_whole) {
    for (const auto& [id, student] : students_) changes.students.push_back(student);
    return;
  }
  for (const auto id : changed) {
    const auto* student = find(id);
    student != nullptr ? changes.students.push_back(*student) : changes.gone_students.push_back(id);
  }
}

Verdict<StudentId> StudentRegister::resolve(StudentId id, std::string_view name) const {
  if (id != StudentId{}) {
    if (find(id) != nullptr) return id;
    return bad_value(
        say("no-such-student", "the class has no student {id}", {{"id", static_cast<std::uint32_t>(id)}}));
  }
  const auto wanted = fold(name);
  std::vector<std::uint32_t> ids;
  for (const auto& [each, student] : students_) {
    if (!wanted.empty() && fold(student.name) == wanted) ids.push_back(static_cast<std::uint32_t>(each));
  }
  if (ids.size() == 1) return StudentId{ids[0]};
  return bad_value(ids.empty() ? fmt::format("no student is called {}: see the list of students", quote(name))
                               : fmt::format("{} students are called {}: give an id, such as {} or {}",
                                             ids.size(), quote(name), ids[0], ids[1]));
}

void StudentRegister::note_work(StudentId id, const std::string& name) {
  const auto* known = find(id);
  if (known == nullptr || (known->has_recorded && !known->name.empty())) return;
  auto& student = edit(id);
  student.has_recorded = true;
  if (student.name.empty()) student.name = name;
}

}  // namespace physroom::server
