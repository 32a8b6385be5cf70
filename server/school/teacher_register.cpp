#include "server/school/teacher_register.hpp"

#include <algorithm>

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "server/auth/secrets.hpp"

namespace physroom::server {

TeacherRegister::TeacherRegister(const std::string& administrator_key, lessons::Shelf given)
    : administrator_digest_(administrator_key.empty() ? "" : key_digest(administrator_key)),
      given_(std::move(given)) {
  restore({});
}

TeacherRegister::Id TeacherRegister::with_key(std::string_view typed) const {
  const auto wanted = key_digest(typed);
  if (wanted == administrator_digest_) return Id::administrator;
  const auto found =
      std::ranges::find(teachers_, wanted, [](const auto& entry) { return entry.second.record.key_digest; });
  return found == teachers_.end() ? Id{} : found->first;
}

Verdict<TeacherRegister::Id> TeacherRegister::named(std::string_view typed) const {
  const auto teachers = list();
  const auto index = look_up("teacher", typed, teachers);
  if (!index) return bad_value(index.error());
  return teachers[*index].id;
}

bool TeacherRegister::is_active(Id id) const {
  return id == Id::administrator || (teachers_.contains(id) && !teachers_.at(id).record.key_digest.empty());
}

std::vector<protocol::TeacherEntry> TeacherRegister::list() const {
  std::vector<protocol::TeacherEntry> entries;
  for (const auto& [id, teacher] : teachers_) {
    if (is_active(id)) entries.push_back({id, teacher.record.name});
  }
  return entries;
}

Verdict<protocol::Issued> TeacherRegister::add(const std::string& name) {
  if (named(name))
    return bad_value(
        say("teacher-exists", "there is a teacher {name} already", {{"name", Insert::quoted(name)}}));
  if (list().size() >= protocol::max_teachers) {
    return deny(Reason::over_limit, say("too-many-teachers", "the server has its limit of {most} teachers",
                                        {{"most", protocol::max_teachers}}));
  }
  const Id id{static_cast<std::uint32_t>(teachers_.rbegin()->first) + 1};
  put({id, name});
  return renew_key(id);
}

protocol::Issued TeacherRegister::renew_key(Id id) {
  auto key = make_teacher_key();
  edit(id).key_digest = key_digest(key);
  return {static_cast<std::uint32_t>(id), name_of(id), std::move(key)};
}

void TeacherRegister::remove(Id id) { edit(id) = {id}; }

TeacherRegister::Teacher& TeacherRegister::put(store::TeacherRecord record) {
  const auto id = record.id;
  return teachers_.insert_or_assign(id, Teacher{std::move(record), given_, given_.library().edition})
      .first->second;
}

store::TeacherRecord& TeacherRegister::edit(Id id) {
  has_changed_ = true;
  return teachers_.at(id).record;
}

// Damage may have cost a teacher's record and left their shelf.
void TeacherRegister::restore(const store::State& saved) {
  teachers_.clear();
  put({Id::administrator});
  for (const auto& record : saved.teachers.value_or(std::vector<store::TeacherRecord>())) put(record);
  teachers_.at(Id::administrator).record.name = "Administrator";
  for (const auto& [id, files] : saved.shelves) {
    auto& teacher = teachers_.contains(id) ? teachers_.at(id) : put({id});
    teacher.shelf.restore(files);
    teacher.saved_edition = teacher.shelf.library().edition;
  }
}

void TeacherRegister::take_changes(store::State& changes) {
  if (std::exchange(has_changed_, false) || changes.is_whole) changes.teachers.emplace();
  for (auto& [id, teacher] : teachers_) {
    if (changes.teachers) changes.teachers->push_back(teacher.record);
    const auto edition = teacher.shelf.library().edition;
    if (std::exchange(teacher.saved_edition, edition) != edition || changes.is_whole)
      changes.shelves[id] = teacher.shelf.own_files();
  }
}

}  // namespace physroom::server
