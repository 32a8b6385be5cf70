#pragma once

// The copies of class.sqlite that lie beside it, and putting one in its place.

#include <filesystem>

namespace physroom::store {

constexpr std::int64_t day_s = 86400;
/// A daily backup is deleted at this age, and so is the copy from before an upgrade.
constexpr int backup_days = 7;

std::uintmax_t size_or_zero(const std::filesystem::path& file);

/// Throws SqlError if the file is damaged, or is not physroom's. Gives its format, or 0 if it is blank.
std::int64_t check_file(const std::filesystem::path& file);

/// Writes a copy that appears whole or not at all. It may be made while the file is being written to.
void copy_whole(const std::filesystem::path& from, const std::filesystem::path& to);

/// Makes the backup of this day, UTC, unless there is one.
void make_daily_backup(const std::filesystem::path& file, std::int64_t unix_s);
void delete_old_copies(const std::filesystem::path& file, std::int64_t unix_s);

/// A name beside the file under which a file can be made, with nothing left there by an earlier try.
std::filesystem::path fresh_draft(const std::filesystem::path& file);

/// Puts the draft in the file's place. A file that is there is kept under a name with `why` and the time in
/// it, which this gives. Its journal or its log goes with it, as either would corrupt the draft. Nothing may
/// have it open.
std::string replace_file(const std::filesystem::path& file, const std::filesystem::path& draft,
                         std::string_view why, std::int64_t unix_s);

}  // namespace physroom::store
