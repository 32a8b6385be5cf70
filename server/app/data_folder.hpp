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

  /// If the folder is deleted, that storage makes it again, with this key in it.
  store::Storage storage(const std::string& teacher_key) const;

  /// Checks a backup, and puts a copy of it in the database's place. Gives what was done, for a person to
  /// read.
  std::string restore(const std::filesystem::path& backup) const;

  std::filesystem::path teacher_key_path() const { return path_ / "teacher-key"; }
  std::filesystem::path database_path() const { return path_ / "class.sqlite"; }

 private:
  std::filesystem::path path_;
  /// The database's thread shares it, and locks again a folder that it has had to make.
  std::shared_ptr<std::optional<FolderLock>> lock_ = std::make_shared<std::optional<FolderLock>>();
};

}  // namespace physroom::app
