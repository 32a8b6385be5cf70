#pragma once

// What is kept under --data. Scenes and settings go by name, so that a later release can add its own.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/lesson_file.hpp"
#include "protocol/limits.hpp"
#include "server/store/work_records.hpp"

namespace physroom::store {

using protocol::ClassId;
using protocol::StudentId;
using protocol::TeacherId;

struct Cell {
  std::string column;
  /// A number has `value`, a choice has `text`, and a readout that was blank has neither.
  std::optional<double> value;
  std::string text;
  /// It was hidden from students when it was recorded.
  bool secret = false;
  bool operator==(const Cell&) const = default;
};

struct Row {
  std::uint64_t number = 0;
  /// Chosen by the viewer, so that a retry can be recognised.
  std::uint64_t key = 0;
  ClassId class_id{};
  /// 0 for a teacher.
  StudentId student_id{};
  std::string lesson;
  std::string room;
  std::string student;
  int seat = 0;
  std::string scene;
  std::int64_t recorded_at_s = 0;
  std::vector<Cell> cells;
};

struct RowQuery {
  ClassId class_id{};
  /// With neither, all of the class's rows are wanted. With both, the rows of either.
  std::optional<std::string> room;
  std::optional<StudentId> student;
  std::uint64_t after = 0;
  std::size_t most = 0;
  /// With a room or a student: everyone's rows of this lesson too.
  std::optional<std::string> lesson;
};

/// A setting whose value or lock differs from the lesson's.
struct Setting {
  std::string scene;
  std::string name;
  double value = 0;
  /// A scenes::Access, as a number.
  int access = 0;
};

struct Seat {
  int number = 0;
  std::string token_digest;
  std::string name;
  std::string scene;
};

struct Room {
  /// Empty for the template room, from which new ones are copied.
  std::string name;
  std::string maker;
  std::string scene;
  bool frozen = false;
  std::vector<Setting> settings;
  std::vector<Seat> seats;
  /// The step that its apparatus is set up for.
  int setup = 1;
};

/// A token that this class has been given.
struct TokenRecord {
  std::string token_digest;
  /// A student has a token for each of their devices. One who has been forgotten is made anew when they join.
  StudentId student{};
  enum class Status : std::uint8_t {
    /// It lets its student in, even after a new code or with the door closed.
    admitted,
    /// Its student has said goodbye. It still identifies them, but they need the code to come back.
    left,
    kicked
  } status = Status::admitted;
};

struct Student {
  StudentId id{};
  /// Empty until they type one, or record a row.
  std::string name;
  std::string personal_code;
  /// The room that they were last put in, and go back to. Empty for none.
  std::string room;
  bool is_listed = false;
  /// The name then replaces whatever they type.
  bool is_named_by_teacher = false;
  bool has_joined = false;
  bool has_recorded = false;
};

struct ClassRecord {
  ClassId id{};
  std::string name;
  TeacherId owner = TeacherId::administrator;
  std::string code;
  bool is_archived = false;
  bool is_door_closed = false;
  int group_size = protocol::seats_per_room;
  /// What the teacher last chose. A lesson that has no size of its own goes back to it.
  int chosen_group_size = protocol::seats_per_room;
  /// Whose shelf its scenes are from: the teacher who loaded its lesson.
  TeacherId shelf = TeacherId::administrator;
  protocol::LessonFile lesson;
  std::vector<TeacherId> shared_with;
};

/// A teacher's preview of a lesson is a class whose id is this and their own added up. No class that is saved
/// has so high a one.
constexpr std::uint32_t first_unsaved_class = 0x80000000;

inline bool is_saved(ClassId id) { return static_cast<std::uint32_t>(id) < first_unsaved_class; }

/// All of one class but its rows, or the part of that which has changed.
struct ClassChanges {
  ClassId id{};
  std::optional<ClassRecord> record;
  std::optional<StudentId> last_student;
  /// No room is left but those in `rooms`.
  bool replaces_rooms = false;
  std::vector<std::string> gone_rooms;
  std::vector<Room> rooms;
  std::vector<std::string> gone_tokens;
  std::vector<TokenRecord> tokens;
  std::vector<StudentId> gone_students;
  std::vector<Student> students;
  std::vector<LessonState> lessons;
  std::vector<Draw> draws;
  /// Database::load() leaves it out.
  Work work;

  bool is_empty() const {
    return !record && !replaces_rooms && gone_rooms.empty() && rooms.empty() && gone_tokens.empty() &&
           tokens.empty() && gone_students.empty() && students.empty() && lessons.empty() && draws.empty() &&
           work.progress.empty() && work.responses.empty();
  }
};

struct TeacherRecord {
  TeacherId id{};
  std::string name;
  /// Empty for the administrator, whose key has a file of its own, and for a teacher who has been removed.
  std::string key_digest;
  /// Where their commands go when they name no class.
  ClassId current_class{};
};

/// All of one teacher's own scenes and lessons.
using ShelfFiles = std::vector<std::shared_ptr<const TextFile>>;

/// What an order does to rows, and to work. Doing one twice does no harm.
struct RowEdit {
  enum class Kind : std::uint8_t { relabel, erase_student, erase_class };
  Kind kind = Kind::relabel;
  ClassId class_id{};
  StudentId student{};
  /// Whose the rows become.
  StudentId new_student{};
  std::string new_name;
};

/// Something that happened to the file, of which the teachers are told.
struct Incident {
  enum class Kind : std::uint8_t { none, was_empty, was_damaged, was_removed };
  Kind kind = Kind::none;
  std::int64_t at_s = 0;
  std::int64_t lost_rows = 0;
  /// Rows that have lost some of their cells.
  std::int64_t incomplete_rows = 0;
  /// The name under which the damaged file is kept.
  std::string kept_as;
};

struct ServerRecord {
  std::int64_t saved_at_s = 0;
  /// The text of the lesson that the server was last started with.
  std::string given_lesson;
  ClassId last_class{};
  Incident incident;
};

/// Everything that is saved but the rows or, unless `is_whole`, the part of it that has changed.
struct State {
  bool is_whole = false;
  ServerRecord server;
  std::optional<std::vector<TeacherRecord>> teachers;
  std::map<TeacherId, ShelfFiles> shelves;
  std::vector<ClassChanges> classes;
  std::vector<RowEdit> row_edits;

  bool is_empty() const { return !teachers && shelves.empty() && classes.empty() && row_edits.empty(); }
};

}  // namespace physroom::store
