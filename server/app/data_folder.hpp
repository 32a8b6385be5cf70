#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "common/platform/files.hpp"
#include "server/store/database_worker.hpp"

namespace physroom::app {

struct FolderInUse : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Where the server keeps what must outlast a restart. One that cannot be written does not stop the server.
class DataFolder {
 public:
  /// With no path, it is in the user's own data.
  static std::filesystem::path path_for(const std::optional<std::string>& given);
  /// The process that last locked a folder, or 0. It may have ended since.
  static int holder_of(const std::filesystem::path& folder);

  /// The folder is made if it is missing. If another server is using it, this throws FolderInUse before
  /// anything is changed.
  explicit DataFolder(const std::optional<std::string>& path);

  /// The secret that was given, or else the one kept from last time, or else a new one. It is kept in
  /// a file that only this user can read.
  std::string join_code(const std::optional<std::string>& given) const;
  /// The same for the teacher key. Gives nothing if it cannot be saved.
  std::optional<std::string> teacher_key(const std::optional<std::string>& given) const;

  /// Throws store::SqlError if the database is damaged, since going on would write over it. Throws
  /// store::MigrationError if it cannot be upgraded, since going on would drop its locks and hidden settings.
  store::Storage open_storage();

  std::filesystem::path teacher_key_path() const { return path_ / "teacher-key"; }
  std::filesystem::path database_path() const { return path_ / "class.sqlite"; }

 private:
  void lock();

  std::filesystem::path path_;
  std::string problem_;
  FolderLock lock_;
};

}  // namespace physroom::app
