#pragma once

#include "server/store/class_export.hpp"
#include "server/store/migrations.hpp"
#include "server/store/records.hpp"

namespace physroom::store {

/// The class's data, in one SQLite file. Every call may wait for the disk, and throws SqlError if that fails.
class Database {
 public:
  static constexpr const char* in_memory = ":memory:";

  /// Migrates a file of an earlier format. Otherwise it writes nothing, so that a full disk does not stop it.
  /// A file of another program, or of a later format, is refused as damage. `steps` must outlive it.
  explicit Database(const std::string& path, std::span<const Migration> steps = migrations());

  /// Does the work as one transaction. Every call that changes anything must be made inside one.
  void transact(const std::function<void()>& work);

  /// All but the shelf.
  State load();
  ShelfFiles load_shelf();
  void save(const State& changes);

  enum class Added : std::uint8_t { now, before, student_is_full, class_is_full };
  /// A row whose key is there already is not added again.
  Added add_row(const Row& row);
  bool has_row(std::uint64_t key);
  /// Deletes a row of this class and, if one is given, of this owner. Gives its room's key, or nothing if
  /// there was none.
  std::optional<std::string> withdraw_row(std::uint64_t number, const std::string& class_name,
                                          const std::optional<std::string>& owner);
  std::vector<Row> rows(const RowQuery& query);
  std::size_t count_rows(const std::string& class_name);
  /// The number of the row before the class's newest so many, or 0.
  std::uint64_t row_before_newest(const std::string& class_name, std::size_t newest);

  /// Of the rows that the class has now.
  ClassExport begin_export(const std::string& class_name, CsvStyle style);
  /// Gives the next lines. It reads so few rows that a write which waits behind it is not noticeably delayed.
  std::vector<std::string> continue_export(ClassExport& progress);

 private:
  void save(const Room& room);

  Sql sql_;
  std::span<const Migration> steps_;
};

}  // namespace physroom::store
