#include "server/store/sql.hpp"

#include <sqlite3.h>

#include <system_error>

#include "common/overloaded.hpp"

namespace physroom::store {

/// How long to wait for another program's lock. All other work waits behind that, so it is short.
constexpr int lock_wait_ms = 250;

std::int64_t Sql::Reader::integer() { return sqlite3_column_int64(statement_, column_++); }

std::optional<double> Sql::Reader::number() {
  const int column = column_++;
  if (sqlite3_column_type(statement_, column) == SQLITE_NULL) return std::nullopt;
  return sqlite3_column_double(statement_, column);
}

std::string Sql::Reader::bytes() {
  const auto* first = static_cast<const char*>(sqlite3_column_blob(statement_, column_));
  return {first, first + sqlite3_column_bytes(statement_, column_++)};
}

Sql::Sql(const std::string& path, IfMissing if_missing) : connection_(nullptr, sqlite3_close) {
  sqlite3* opened = nullptr;
  const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX |
                    (if_missing == IfMissing::create ? SQLITE_OPEN_CREATE : 0);
  const int code = sqlite3_open_v2(path.c_str(), &opened, flags, nullptr);
  connection_.reset(opened);
  check(code);
  sqlite3_busy_timeout(opened, lock_wait_ms);
  script("PRAGMA synchronous = EXTRA");  // so that a commit outlasts a power cut
}

void Sql::check(int code) const {
  if (code == SQLITE_OK || code == SQLITE_ROW || code == SQLITE_DONE) return;
  const int cause = sqlite3_system_errno(connection_.get());
  std::string why = sqlite3_errmsg(connection_.get());
  if (code == SQLITE_FULL) why = "the disk is full";
  if (code == SQLITE_READONLY) why = "the file or its folder is read-only";
  if (code == SQLITE_BUSY) why = "another program has locked the file";
  if ((code == SQLITE_IOERR || code == SQLITE_CANTOPEN) && cause != 0)
    why += ": " + std::system_category().message(cause);
  using enum SqlError::Cause;
  throw SqlError(why, code == SQLITE_CORRUPT || code == SQLITE_NOTADB ? damage
                      : code == SQLITE_ERROR                          ? contents
                                                                      : circumstances);
}

void Sql::script(const char* text) {
  check(sqlite3_exec(connection_.get(), text, nullptr, nullptr, nullptr));
}

void Sql::run_with(const char* text, std::span<const Value> values, const std::function<void(Reader)>& each) {
  if (!statements_.contains(text)) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(connection_.get(), text, -1, &prepared, nullptr));
    statements_.try_emplace(text, prepared, sqlite3_finalize);
  }
  auto* statement = statements_.at(text).get();
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> resets(statement, sqlite3_reset);
  int place = 0;
  // A null pointer would bind NULL in place of an empty string.
  const auto start = [](std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); };
  const Overloaded bind{[&](std::int64_t integer) { return sqlite3_bind_int64(statement, ++place, integer); },
                        [&](std::optional<double> number) {
                          return number ? sqlite3_bind_double(statement, ++place, *number)
                                        : sqlite3_bind_null(statement, ++place);
                        },
                        [&](std::string_view words) {
                          return sqlite3_bind_text64(statement, ++place, start(words), words.size(),
                                                     SQLITE_STATIC, SQLITE_UTF8);
                        },
                        [&](Blob blob) {
                          return sqlite3_bind_blob64(statement, ++place, start(blob.bytes), blob.bytes.size(),
                                                     SQLITE_STATIC);
                        }};
  for (const auto& value : values) check(std::visit(bind, value));
  int code = sqlite3_step(statement);
  for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
    if (each) each(Reader(statement));
  }
  check(code);
}

std::int64_t Sql::integer(const char* text, std::initializer_list<Value> values) {
  std::int64_t found = 0;
  run(text, values, [&](Reader row) { found = row.integer(); });
  return found;
}

void Sql::copy_to(const std::string& path) try {
  Sql copy(path);
  auto* backup = sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
  if (backup == nullptr) copy.check(sqlite3_errcode(copy.connection_.get()));
  const int code = sqlite3_backup_step(backup, -1);
  sqlite3_backup_finish(backup);
  copy.check(code);
  copy.script("PRAGMA journal_mode = DELETE");
} catch (const SqlError& error) {
  throw SqlError("cannot write the backup " + path + ": " + error.what(), SqlError::Cause::circumstances);
}

void Sql::check_pages() {
  run("PRAGMA quick_check(1)", {}, [](Reader row) {
    const auto verdict = row.bytes();
    if (verdict != "ok") throw SqlError(verdict.substr(verdict.rfind('\n') + 1), SqlError::Cause::damage);
  });
}

void Sql::empty_log() {
  sqlite3_busy_timeout(connection_.get(), 0);
  sqlite3_wal_checkpoint_v2(connection_.get(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr);
  sqlite3_busy_timeout(connection_.get(), lock_wait_ms);
}

bool Sql::has_moved() {
  int moved = 0;
  sqlite3_file_control(connection_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Sql::transact(const std::function<void()>& work) {
  try {
    run("BEGIN IMMEDIATE");
    work();
    run("COMMIT");
  } catch (...) {
    // It fails if SQLite has rolled back by itself.
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace physroom::store
