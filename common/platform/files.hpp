#pragma once

// Files that only their owner can read, and that are never half written.

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>

namespace physroom {

/// Makes the folder if it is missing. Only this user can read a new folder, and what is then made in it.
std::error_code make_private_folder(const std::filesystem::path& path);

/// Takes away everyone else's access to a file, if this user has the right to.
void make_private(const std::filesystem::path& path);

/// The file is private from its first byte, and appears whole or not at all.
std::error_code write_private_file(const std::filesystem::path& path, const std::string& text);

/// Opens a binary file that must not exist yet. On failure it gives null, and sets errno.
std::FILE* create_new_file(const std::string& path);

/// Keeps other processes from locking the same folder. It ends with this process, however that ends.
class FolderLock {
 public:
  FolderLock() = default;
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// False only if another process has the lock. A folder that cannot be locked, as when it is missing, has
  /// no other user either.
  bool try_lock(const std::filesystem::path& folder);

 private:
  std::intptr_t handle_ = -1;
};

/// A new, private folder that is removed with all it holds.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
  }

  const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace physroom
