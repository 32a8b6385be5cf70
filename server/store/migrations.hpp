#pragma once

#include <span>

#include "server/store/sql.hpp"

namespace physroom::store {

/// One step from the format before to this one. Step N, counting from 1, makes format N.
using Migration = std::function<void(Sql&)>;

/// A step failed or could not begin. The file is whole, and the message says at which format.
struct MigrationError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Every step of this release. Step 1 makes the tables in a blank file.
std::span<const Migration> migrations();

/// The file's format, or 0 if it is blank. Another program's file, or a format beyond `steps`, throws
/// SqlError.
std::int64_t format_of(Sql& sql, std::span<const Migration> steps);

/// Runs every step on a blank file. Call it inside a transaction, with foreign keys off.
void create_tables(Sql& sql, std::span<const Migration> steps);

/// Brings a file that has data in it to the last format. Before each step it copies the file to
/// backup_path(), and the step is one transaction. So a crash or an error leaves the file whole, at some
/// format on the way. An error throws MigrationError.
void migrate(Sql& sql, const std::string& path, std::span<const Migration> steps);

/// Where the copy of a file is kept that was taken while it had this format.
std::string backup_path(const std::string& path, std::int64_t format);

}  // namespace physroom::store
