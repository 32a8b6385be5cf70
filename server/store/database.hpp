#pragma once

#include "server/store/class_export.hpp"
#include "server/store/migrations.hpp"
#include "server/store/records.hpp"

namespace physroom::store {

/// Reads all the columns of a record of `responses`.
Response read_response(Sql::Reader& row);

struct Usage {
  std::set<std::string> scenes;
  /// Of lessons.
  std::set<std::string> titles;
};

/// The server's data, in one SQLite file. Every call may wait for the disk, and throws SqlError if that
/// fails.
class Database {
 public:
  static constexpr const char* in_memory = ":memory:";

  /// Migrates a file of an earlier format. Otherwise it writes nothing, so that a full disk does not stop it.
  /// A file of another program, or of a later format, is refused. `steps` must outlive it.
  explicit Database(const std::string& path, std::span<const Migration> steps = migrations());

  /// Does the work as one transaction. Every call that changes anything must be made inside one.
  void transact(const std::function<void()>& work);

  State load();
  void save(const State& changes);

  enum class Added : std::uint8_t { now, before, student_is_full, class_is_full };
  /// A row whose key is there already is not added again.
  Added add_row(const Row& row);
  bool has_row(std::uint64_t key);
  /// Deletes a row of this class and, if one is given, of this student. Gives it without its cells, and with
  /// its room's key for the room.
  std::optional<Row> withdraw_row(std::uint64_t number, ClassId class_id, std::optional<StudentId> student);
  struct Typed {
    /// As withdraw_row() gives it.
    std::optional<Row> row;
    /// The row, or the class, has no place for another typed column.
    bool is_full = false;
  };
  /// Sets or clears a typed cell of such a row.
  Typed type_cell(std::uint64_t number, ClassId class_id, std::optional<StudentId> student, const Cell& cell);

  /// Stores a large row and deletes it again, so that the commit fails unless a row could be stored.
  void probe();

  std::vector<Row> rows(const RowQuery& query);
  std::size_t count_rows(ClassId class_id);
  /// The number of the row before the class's newest so many, or 0.
  std::uint64_t row_before_newest(ClassId class_id, std::size_t newest);

  Work work_on(ClassId class_id, const std::string& lesson);
  /// In the order in which the class began them.
  std::vector<LessonState> lesson_states(ClassId class_id);

  /// Adds what these classes have rows or answers of.
  Usage add_usage(const std::vector<ClassId>& classes, Usage usage);

  /// Of the rows that the class has now.
  ClassExport begin_export(ClassId class_id, const std::string& class_name, CsvStyle style);
  /// Gives the next lines. It reads so few rows that a write which waits behind it is not noticeably delayed.
  std::vector<std::string> continue_export(ClassExport& progress);

  /// Rebuilds the file if a student or a class has been erased since it was last rebuilt. SQLite overwrites
  /// what is deleted, but not the stale copies that it leaves when it moves records between pages.
  void vacuum_if_due();

  /// An export holds it, and so can tell that its file has been replaced.
  std::weak_ptr<const void> lifetime() const { return lifetime_; }
  /// For WorkExport, and for DatabaseFile, which looks after the file itself.
  Sql& sql() { return sql_; }

 private:
  void load_class(ClassChanges& saved);
  void save(const ClassChanges& changes);
  void save(ClassId class_id, const Room& room);
  void load_lessons(ClassChanges& saved);
  void save_work(const ClassChanges& changes);
  void apply(const RowEdit& edit);
  void edit_work(const RowEdit& edit);
  void insert_row(const Row& row, const Sql::Value& number);

  Sql sql_;
  std::span<const Migration> steps_;
  std::shared_ptr<const bool> lifetime_ = std::make_shared<bool>();
};

}  // namespace physroom::store
