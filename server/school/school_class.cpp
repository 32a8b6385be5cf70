#include "server/school/school_class.hpp"

#include <algorithm>

#include "server/auth/secrets.hpp"
#include "server/rooms/grouping.hpp"
#include "server/rooms/saved_room.hpp"

namespace physroom::server {

SchoolClass::SchoolClass(store::ClassChanges saved, const scenes::SceneLibrary& library, ServerPools& pools,
                         const StorageStatus& storage)
    : state(saved.record.value_or(store::ClassRecord()), saved.lessons, storage),
      pools_(pools),
      factory_(library, pools),
      code_digest_(record().code.empty() ? "" : code_digest(record().code)),
      room_records_(std::move(saved.rooms)) {
  tokens.restore(saved.tokens);
  students.restore(saved);
  factory_.unknowns.restore(saved.draws);
  renew_tables();
}

void SchoolClass::set_code(std::string code) {
  code_digest_ = code.empty() ? "" : code_digest(code);
  state.edit().code = std::move(code);
}

void SchoolClass::archive() {
  tokens.change_each([](store::TokenRecord& token) {
    return std::exchange(token.status, TokenStatus::left) == TokenStatus::admitted;
  });
  state.edit().is_archived = !state.is_lobby();
}

bool SchoolClass::is_taught_by(TeacherId teacher) const {
  return state.is_saved() &&
         (is_managed_by(teacher) || std::ranges::count(record().shared_with, teacher) > 0);
}

void SchoolClass::wake(Instant now) {
  if (registry_) return;
  registry_ = std::make_unique<RoomRegistry>(state, factory_, pools_, tokens, students);
  registry_->restore(std::exchange(room_records_, {}), now);
  saves_all_rooms_ = true;
}

void SchoolClass::sleep() {
  for (const auto* room : registry_->rooms_and_template()) room_records_.push_back(record_of(*room));
  registry_.reset();
  workbook.unload();
  saves_all_rooms_ = true;
}

void SchoolClass::start_lesson(lessons::Lesson lesson, TeacherId shelf, const scenes::SceneLibrary& library,
                               Instant now) {
  factory_.use(library);
  state.edit().shelf = shelf;
  state.set_lesson(std::move(lesson));
  if (state.lesson_state().held_at != 0) state.edit_lesson_state().held_at = 0;
  workbook.unload();
  lesson_started_at_ = now;
  for (auto* room : registry_->rooms_and_template()) room->start_lesson();
  set_group_size(state.lesson().group_size.value_or(record().chosen_group_size), now);
}

void SchoolClass::continue_lesson(lessons::Lesson lesson, TeacherId shelf,
                                  const scenes::SceneLibrary& library) {
  factory_.use(library);
  state.edit().shelf = shelf;
  if (lesson.title != state.lesson().title) workbook.unload();
  state.set_lesson(std::move(lesson));
  if (!registry_) return;
  for (auto* room : registry_->rooms_and_template()) room->follow_library();
}

// A student's table has their room's rows only while they work in groups.
void SchoolClass::set_group_size(int size, Instant now) {
  if (size == record().group_size) return;
  state.edit().group_size = size;
  regroup(*registry_, students, size, std::nullopt, now);
  renew_tables();
}

void SchoolClass::shuffle(Instant now) {
  regroup(*registry_, students, record().group_size, pools_.next_seed++, now);
}

void SchoolClass::renew_tables() {
  state.renew_table(++pools_.last_serial);
  if (!registry_) return;
  for (auto& [key, room] : registry_->rooms()) room.renew_table();
}

void SchoolClass::renew_tables(const std::set<Room*>& rooms) {
  state.renew_table(++pools_.last_serial);
  for (auto* room : rooms) room->renew_table();
}

store::ClassChanges SchoolClass::take_changes(bool is_whole) {
  store::ClassChanges changes{.id = id(),
                              .replaces_rooms = std::exchange(saves_all_rooms_, false) || is_whole};
  if (std::exchange(saved_revision_, state.revision()) != state.revision() || is_whole)
    changes.record = record();
  tokens.take_changes(changes, is_whole);
  students.take_changes(changes, is_whole);
  state.take_changes(changes, is_whole);
  factory_.unknowns.take_changes(changes, is_whole);
  workbook.take_changes(changes, is_whole);
  if (changes.replaces_rooms) {
    saved_rooms_.clear();
    changes.rooms = room_records_;
  }
  if (registry_) take_room_changes(changes);
  return changes;
}

void SchoolClass::take_room_changes(store::ClassChanges& changes) {
  for (const auto* room : registry_->rooms_and_template()) {
    const auto version = room->version();
    if (std::exchange(saved_rooms_[room->name()], version) != version)
      changes.rooms.push_back(record_of(*room));
  }
  if (saved_rooms_.size() == registry_->rooms().size() + 1) return;  // so no room has gone
  std::erase_if(saved_rooms_, [&](const auto& entry) {
    const auto* room = registry_->find_room(entry.first);
    const bool is_gone = !entry.first.empty() && (room == nullptr || room->name() != entry.first);
    if (is_gone) changes.gone_rooms.push_back(entry.first);
    return is_gone;
  });
}

}  // namespace physroom::server
