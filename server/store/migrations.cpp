#include "server/store/migrations.hpp"

#include <fmt/core.h>
#include <filesystem>

#include "server/store/format_2.hpp"
#include "server/store/format_4.hpp"

namespace physroom::store {
namespace {

constexpr std::int64_t application_id = 0x50526462;  // "PRdb"

// A released step is never changed. To change a table, add a step to the end of migrations().
//
// In format 1, `course` is the class's own state, and `passes` holds the tokens. A row's number is never used
// again, since viewers fetch the rows after the last number that they have.
constexpr const char* format_1 = R"(
CREATE TABLE course (
  only INTEGER PRIMARY KEY CHECK (only = 1), saved_at_s INTEGER NOT NULL DEFAULT 0,
  lesson_name TEXT NOT NULL DEFAULT '', lesson_text TEXT NOT NULL DEFAULT '',
  door_closed INTEGER NOT NULL DEFAULT 0, given_lesson TEXT NOT NULL DEFAULT '');
INSERT INTO course (only) VALUES (1);
CREATE TABLE classes (name TEXT NOT NULL UNIQUE);
CREATE TABLE passes (token_digest BLOB NOT NULL UNIQUE, given_name TEXT NOT NULL, standing INTEGER NOT NULL);
CREATE TABLE rooms (name TEXT PRIMARY KEY, maker BLOB NOT NULL, scene TEXT NOT NULL, frozen INTEGER NOT NULL);
CREATE TABLE seats (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL, token_digest BLOB NOT NULL,
  name TEXT NOT NULL, scene TEXT NOT NULL, PRIMARY KEY (room, number)) WITHOUT ROWID;
CREATE TABLE settings (
  room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, scene TEXT NOT NULL, name TEXT NOT NULL,
  value REAL NOT NULL, access INTEGER NOT NULL, PRIMARY KEY (room, scene, name)) WITHOUT ROWID;
CREATE TABLE rows (
  number INTEGER PRIMARY KEY AUTOINCREMENT, key INTEGER NOT NULL UNIQUE, owner BLOB NOT NULL,
  class TEXT NOT NULL, lesson TEXT NOT NULL, room TEXT NOT NULL, student TEXT NOT NULL,
  seat INTEGER NOT NULL, scene TEXT NOT NULL, recorded_at_s INTEGER NOT NULL, folded_room TEXT NOT NULL);
CREATE INDEX rows_by_class ON rows (class);
CREATE INDEX rows_by_room ON rows (class, folded_room);
CREATE INDEX rows_by_owner ON rows (class, owner);
CREATE TABLE cells (
  row INTEGER NOT NULL REFERENCES rows ON DELETE CASCADE, place INTEGER NOT NULL, name TEXT NOT NULL,
  value REAL, text TEXT NOT NULL, secret INTEGER NOT NULL, PRIMARY KEY (row, place)) WITHOUT ROWID;
)";

// As in format 4, no two tables have the same types of columns.
constexpr const char* format_5 = R"(
CREATE TABLE setups (
  class INTEGER NOT NULL, room TEXT NOT NULL, step INTEGER NOT NULL, UNIQUE (class, room),
  FOREIGN KEY (class, room) REFERENCES rooms ON DELETE CASCADE);
CREATE TABLE lessons (
  class INTEGER NOT NULL, lesson TEXT NOT NULL, held_at INTEGER NOT NULL, shares_rows INTEGER NOT NULL,
  revealed TEXT NOT NULL, questions TEXT NOT NULL, UNIQUE (class, lesson));
CREATE TABLE draws (
  class INTEGER NOT NULL, lesson TEXT NOT NULL, room TEXT NOT NULL, scene TEXT NOT NULL, setting TEXT NOT NULL,
  value REAL NOT NULL, UNIQUE (class, lesson, room, scene, setting));
CREATE TABLE progress (
  class INTEGER NOT NULL, lesson TEXT NOT NULL, student INTEGER NOT NULL, step INTEGER NOT NULL,
  furthest INTEGER NOT NULL, wants_help INTEGER NOT NULL, notebook TEXT NOT NULL, UNIQUE (class, lesson, student));
CREATE TABLE responses (
  class INTEGER NOT NULL, lesson TEXT NOT NULL, student INTEGER NOT NULL, question TEXT NOT NULL,
  kind INTEGER NOT NULL, room TEXT NOT NULL, answer TEXT NOT NULL, draft TEXT NOT NULL, tries INTEGER NOT NULL,
  key INTEGER NOT NULL, grade INTEGER NOT NULL, worth REAL NOT NULL, mark REAL, value REAL, expected_number REAL,
  unit TEXT NOT NULL, expected_choice TEXT NOT NULL, answered_at_s INTEGER NOT NULL,
  UNIQUE (class, student, lesson, question));
)";

// Both pragmas are part of the transaction, so the file's format never differs from its tables.
void run_step(Sql& sql, std::span<const Migration> steps, std::int64_t format) {
  steps[static_cast<std::size_t>(format - 1)](sql);
  sql.script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, format).c_str());
}

/// A copy that failed is left with no bytes, and must not be taken for one to go back to.
void back_up(Sql& sql, const std::string& path) try { sql.copy_to(path); } catch (const SqlError&) {
  std::error_code absent;
  if (std::filesystem::file_size(path, absent) == 0) std::filesystem::remove(path, absent);
  throw;
}

}  // namespace

std::span<const Migration> migrations() {
  // It is never destroyed, as the day's check may still be reading it while the program exits.
  static const auto& steps = *new std::vector<Migration>{
      [](Sql& sql) { sql.script(format_1); },
      make_format_2,
      [](Sql& sql) { sql.script("CREATE TABLE shelf (file_name TEXT NOT NULL, text TEXT NOT NULL)"); },
      make_format_4,
      [](Sql& sql) { sql.script(format_5); },
  };
  return steps;
}

std::int64_t format_of(Sql& sql, std::span<const Migration> steps) {
  if (sql.is_blank()) return 0;
  const auto format = sql.integer("PRAGMA user_version");
  if (sql.integer("PRAGMA application_id") != application_id || format < 1)
    throw SqlError("it is another program's database", SqlError::Cause::contents);
  if (format > std::ssize(steps)) {
    throw SqlError(fmt::format("it has format {}, from a later physroom, and this one reads up to {}", format,
                               steps.size()),
                   SqlError::Cause::contents);
  }
  return format;
}

void create_tables(Sql& sql, std::span<const Migration> steps) {
  for (std::int64_t format = 1; format <= std::ssize(steps); ++format) run_step(sql, steps, format);
}

// Most changes to an SQLite table mean making a new one and dropping the old. With foreign keys on, dropping
// `rows` would delete every cell. So they are off during a step, and are checked before its commit instead.
void migrate(Sql& sql, const std::string& path, std::span<const Migration> steps) {
  sql.script("PRAGMA foreign_keys = OFF");
  for (auto format = format_of(sql, steps); format != 0 && format < std::ssize(steps); ++format) {
    try {
      back_up(sql, backup_path(path, format));
      sql.transact([&] {
        run_step(sql, steps, format + 1);
        if (sql.integer("SELECT count(*) FROM pragma_foreign_key_check") > 0)
          throw SqlError("it would have rows that refer to nothing", SqlError::Cause::contents);
      });
    } catch (const SqlError& error) {
      throw MigrationError(
          fmt::format("cannot upgrade {} to format {}: {}. It is unharmed, and still has format {}", path,
                      format + 1, error.what(), format));
    }
  }
  sql.script("PRAGMA foreign_keys = ON");
}

std::string backup_path(const std::string& path, std::int64_t format) {
  return fmt::format("{}.format-{}", path, format);
}

}  // namespace physroom::store
