#pragma once

// Reads the records of an SQLite file page by page, by https://www.sqlite.org/fileformat2.html. SQLite itself
// reaches a page through the pages above it, so one bad page can hide a whole table from it. Its recovery
// extension is in no packaged library.

#include <filesystem>

#include "server/store/sql.hpp"

namespace physroom::store {

/// Its texts and blobs are good only during the call that it is given to.
struct ScannedRecord {
  /// Nothing for a record of an index, or of a table WITHOUT ROWID.
  std::optional<std::int64_t> rowid;
  std::vector<Sql::Value> values;
};

/// The file's user_version, or 0 if its first page is lost.
std::int64_t scan_user_version(const std::filesystem::path& file);

/// Gives every whole record of every page, with the changes that are still in the write-ahead log. No
/// connection of this process may be writing to the file.
void scan_records(const std::filesystem::path& file, const std::function<void(ScannedRecord&)>& take);

}  // namespace physroom::store
