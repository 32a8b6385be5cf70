#include "server/store/database.hpp"

#include <fmt/core.h>

namespace physroom::store {
namespace {

constexpr std::int64_t application_id = 0x50526462;  // "PRdb"

// A row's number is never used again, since tables are read from a number on.
constexpr const char* schema = R"(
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

}  // namespace

// With a rollback journal, not a write-ahead log, the one file is the whole of the data and can be read from
// a read-only folder. EXTRA makes a commit outlast a power cut.
Database::Database(const std::string& path) : sql_(path) {
  sql_.script("PRAGMA foreign_keys = ON; PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON");
  if (is_blank()) return;
  if (sql_.whole("PRAGMA application_id") != application_id)
    throw SqlError("it is another program's database", true);
  if (const auto version = sql_.whole("PRAGMA user_version"); version > format_version) {
    throw SqlError(fmt::format("it has format {}, from a later physroom, and this one reads up to {}",
                               version, format_version),
                   true);
  }
}

bool Database::is_blank() { return sql_.whole("SELECT count(*) FROM sqlite_schema") == 0; }

void Database::transact(const std::function<void()>& work) {
  sql_.transact([&] {
    if (is_blank()) {
      sql_.script(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id,
                              format_version, schema)
                      .c_str());
    }
    work();
  });
}

}  // namespace physroom::store
