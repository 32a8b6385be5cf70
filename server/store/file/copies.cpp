#include "server/store/file/copies.hpp"

#include <fmt/chrono.h>

#include "server/store/migrations.hpp"

namespace physroom::store {
namespace {

namespace fs = std::filesystem;

constexpr std::array companions{"-journal", "-wal", "-shm"};

/// These sort by their days.
fs::path daily_backup_path(const fs::path& file, std::int64_t unix_s) {
  return file.parent_path() / "backups" / fmt::format("class-{:%F}.sqlite", fmt::gmtime(std::time_t{unix_s}));
}

}  // namespace

std::uintmax_t size_or_zero(const fs::path& file) {
  std::error_code absent;
  const auto size = fs::file_size(file, absent);
  return absent ? 0 : size;
}

// SQLite reads zeros past the end of a file, so it may not notice that one was cut short. While the log has
// pages, the file's last may be waiting for one of them.
std::int64_t check_file(const fs::path& file) {
  Sql sql(file.string(), Sql::IfMissing::fail);
  const auto format = format_of(sql, migrations());
  sql.check_pages();
  if (size_or_zero(file) % sql.integer("PRAGMA page_size") != 0 && size_or_zero(file.string() + "-wal") == 0)
    throw SqlError("its end has been cut off", SqlError::Cause::damage);
  return format;
}

fs::path fresh_draft(const fs::path& file) {
  const auto draft = file.string() + ".draft";
  fs::remove(draft);
  for (const char* ending : companions) fs::remove(draft + ending);
  return draft;
}

void copy_whole(const fs::path& from, const fs::path& to) {
  const auto draft = fresh_draft(to);
  try {
    Sql(from.string(), Sql::IfMissing::fail).copy_to(draft.string());
  } catch (const SqlError&) {
    fresh_draft(to);
    throw;
  }
  fs::rename(draft, to);
}

// A backup must not be what fills the disk.
void make_daily_backup(const fs::path& file, std::int64_t unix_s) {
  const auto backup = daily_backup_path(file, unix_s);
  if (fs::exists(backup)) return;
  if (fs::space(file.parent_path()).available < 3 * size_or_zero(file))
    throw std::runtime_error("the disk is nearly full");
  fs::create_directory(backup.parent_path());
  copy_whole(file, backup);
}

void delete_old_copies(const fs::path& file, std::int64_t unix_s) {
  const auto newest_to_go = daily_backup_path(file, unix_s - backup_days * day_s);
  std::error_code absent;
  for (const auto& entry : fs::directory_iterator(newest_to_go.parent_path(), absent)) {
    const auto name = entry.path().filename().string();
    if (name.starts_with("class-2") && name <= newest_to_go.filename().string()) fs::remove(entry);
  }
  for (std::int64_t format = 1; format < std::ssize(migrations()); ++format) {
    const auto copy = backup_path(file.string(), format);
    const auto written = fs::last_write_time(copy, absent);
    if (!absent && fs::file_time_type::clock::now() - written > std::chrono::days(backup_days))
      fs::remove(copy);
  }
}

std::string replace_file(const fs::path& file, const fs::path& draft, std::string_view why,
                         std::int64_t unix_s) {
  const auto stem =
      fmt::format("{}.{}-{:%Y%m%d-%H%M%S}", file.string(), why, fmt::gmtime(std::time_t{unix_s}));
  auto kept = stem;
  for (int number = 2; fs::exists(kept); ++number) kept = fmt::format("{}-{}", stem, number);
  const bool is_kept = fs::exists(file);
  if (is_kept) fs::rename(file, kept);
  for (const char* ending : companions) {
    if (fs::exists(file.string() + ending)) fs::rename(file.string() + ending, kept + ending);
  }
  fs::rename(draft, file);
  return is_kept ? fs::path(kept).filename().string() : "";
}

}  // namespace physroom::store
