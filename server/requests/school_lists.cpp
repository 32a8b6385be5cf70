#include "server/requests/school_lists.hpp"

namespace physroom::server {

protocol::SchoolList list_school(const protocol::ListSchool& request, TeacherId teacher, School& school) {
  constexpr std::size_t most_classes = 40;
  protocol::SchoolList list{.last = request.after, .teacher = teacher};
  if (request.after == 0) list.teachers = school.teachers.list();
  for (const auto* each : school.taught_by(teacher)) {
    if (each->id() <= ClassId{request.after}) continue;
    list.more = list.classes.size() == most_classes;
    if (list.more) break;
    list.last = static_cast<std::uint32_t>(each->id());
    const auto& record = each->record();
    auto& entry = list.classes.emplace_back(protocol::ClassEntry{
        .id = record.id,
        .name = record.name,
        .code = school.code_of(*each),
        .lesson = each->state.lesson().title,
        .owner = record.owner,
        .students = static_cast<std::uint32_t>(std::ranges::count_if(
            each->students.all(), [](const auto& one) { return !one.second.name.empty(); })),
        .present = static_cast<std::uint32_t>(each->is_awake() ? each->registry().connected_students() : 0),
        .archived = record.is_archived});
    for (const auto colleague : record.shared_with)
      entry.shared_with.push_back(static_cast<std::uint32_t>(colleague));
  }
  return list;
}

protocol::StudentList list_students(const protocol::ListStudents& request, const SchoolClass& school_class) {
  constexpr std::size_t most_students = 200;
  std::set<StudentId> present;
  for (const auto* each : school_class.everyone()) {
    if (each->presence() != nullptr) present.insert(each->student_id());
  }
  const auto& students = school_class.students.all();
  protocol::StudentList list{.last = request.after};
  auto next = students.upper_bound(StudentId{request.after});
  for (; next != students.end() && list.students.size() < most_students; ++next) {
    const auto& [id, student] = *next;
    list.last = static_cast<std::uint32_t>(id);
    if (student.name.empty() && !present.contains(id)) continue;  // they have no row either
    list.students.push_back({id, student.name, student.personal_code, student.is_listed, student.has_joined,
                             present.contains(id)});
  }
  list.more = next != students.end();
  return list;
}

}  // namespace physroom::server
