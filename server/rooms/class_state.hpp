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
  ClassState(store::ClassRecord record, const StorageStatus& storage)
      : record_(std::move(record)), storage_(storage) {}

  const store::ClassRecord& record() const { return record_; }
  protocol::ClassId id() const { return record_.id; }
  const std::string& name() const { return record_.name; }
  /// A teacher who has no class is in one with no name, which is theirs alone and is not saved.
  bool is_lobby() const { return record_.name.empty(); }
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
  void set_lesson(lessons::Lesson lesson) {
    edit().lesson = lesson.file;
    lesson_ = std::move(lesson);
  }

  /// The version of the teacher's table, which has every room's rows.
  const protocol::TableNews& table() const { return table_; }
  void row_added() { ++table_.additions; }
  void renew_table(std::uint32_t edition) { table_.edition = edition; }

 private:
  store::ClassRecord record_;
  const StorageStatus& storage_;
  lessons::Lesson lesson_;
  std::uint32_t revision_ = 0;
  protocol::TableNews table_;
};

}  // namespace physroom::server
