#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace physroom::app {

/// Where the server keeps what must outlast a restart.
class DataFolder {
 public:
  /// With no path, the user's state folder. It is made if it is missing.
  explicit DataFolder(const std::optional<std::string>& path);

  /// The secret that was given, or else the one kept from last time, or else a new one. It is kept in
  /// a file that only this user can read.
  std::string join_code(const std::optional<std::string>& given) const;
  std::string teacher_key(const std::optional<std::string>& given) const;

  std::filesystem::path teacher_key_path() const { return path_ / "teacher-key"; }

 private:
  std::filesystem::path path_;
};

}  // namespace physroom::app
