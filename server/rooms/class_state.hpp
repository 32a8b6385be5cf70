#pragma once

#include "protocol/class.hpp"
#include "server/lessons/lesson.hpp"
#include "server/store/records.hpp"

namespace physroom::server {

/// How the server's data stands, as teachers are told it. Whoever changes it raises the revision.
struct StorageStatus {
  /// Why no row can be stored just now. Empty while one can.
  std::string problem;
  /// What has lately happened to the file.
  Message notice;
  std::uint32_t revision = 0;
};

/// What applies to a whole class, in every room. Each change raises the revision, which is how viewers come
/// to be told of it and how it comes to be saved.
class ClassState {
 public:
  ClassState(store::ClassRecord record, const std::vector<store::LessonState>& lessons,
             const StorageStatus& storage);
  ClassState(const ClassState&) = delete;
  ClassState& operator=(const ClassState&) = delete;

  const store::ClassRecord& record() const { return record_; }
  protocol::ClassId id() const { return record_.id; }
  const std::string& name() const { return record_.name; }
  /// A teacher who has no class is in one with no name, which is theirs alone and is not saved.
  bool is_lobby() const { return record_.name.empty(); }
  /// Neither is a preview, in which a teacher tries a lesson as a student.
  bool is_saved() const { return store::is_saved(id()); }
  bool is_preview() const { return !is_saved() && !is_lobby(); }
  /// Each student then has an apparatus of their own.
  bool is_individual() const { return record_.group_size == 1; }
  const lessons::Lesson& lesson() const { return lesson_; }
  const StorageStatus& storage() const { return storage_; }
  std::uint32_t revision() const { return revision_; }

  /// For anything but the id, the lesson, the shelf and the code.
  store::ClassRecord& edit() {
    ++revision_;
    return record_;
  }
  void set_lesson(lessons::Lesson lesson);

  // How the teacher has left the present lesson. It is found so again whenever that is loaded.

  const store::LessonState& lesson_state() const { return *lesson_state_; }
  store::LessonState& edit_lesson_state();
  bool is_revealed(const std::string& question) const { return lesson_state_->revealed.contains(question); }
  /// The furthest step that students may be on, or 0 if the lesson has none.
  int last_open_step() const;
  /// Rises whenever the lesson or its state changes.
  std::uint32_t worksheet_revision() const { return worksheet_revision_; }
  void take_changes(store::ClassChanges& changes, bool is_whole);

  /// The version of the teacher's table, which has every room's rows.
  const protocol::TableNews& table() const { return table_; }
  void row_added() { ++table_.additions; }
  void renew_table(std::uint32_t edition) { table_.edition = edition; }

 private:
  store::ClassRecord record_;
  const StorageStatus& storage_;
  lessons::Lesson lesson_;
  std::uint32_t revision_ = 0;
  std::map<std::string, store::LessonState> lesson_states_;  // by title
  store::LessonState* lesson_state_ = &lesson_states_[""];
  std::set<std::string> changed_states_;
  std::uint32_t worksheet_revision_ = 0;
  protocol::TableNews table_;
};

}  // namespace physroom::server
