#pragma once

#include "server/store/records.hpp"
#include "server/store/sql.hpp"

namespace physroom::store {

/// The class's data, in one SQLite file. Every call may wait for the disk, and throws SqlError if that fails.
class Database {
 public:
  static constexpr int format_version = 1;
  static constexpr const char* in_memory = ":memory:";

  /// It writes nothing, so that a full disk does not stop it. A file of another program, or of a later
  /// format, is refused as damage.
  explicit Database(const std::string& path);

  /// Does the work as one transaction. The calls that change anything belong in one.
  void transact(const std::function<void()>& work);

  State load();
  void save(const State& changes);

  enum class Added : std::uint8_t { now, before, student_is_full, class_is_full };
  Added add(const Row& row);
  bool has_row(std::uint64_t key);
  /// Gives the room that it was in, if the class has such a row and, where one is named, it is that owner's.
  std::optional<std::string> withdraw(std::uint64_t number, const std::string& class_name,
                                      const std::optional<std::string>& owner);
  std::vector<Row> rows(const RowQuery& query);

 private:
  bool is_blank();
  void save(const Room& room);

  Sql sql_;
};

}  // namespace physroom::store
