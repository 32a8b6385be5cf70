#include "common/platform/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace physroom {

namespace fs = std::filesystem;

// SQLite makes its own files, so the whole process's mask is changed.
std::error_code make_private_folder(const fs::path& path) {
  umask(S_IRWXG | S_IRWXO);
  std::error_code error;
  fs::create_directories(path, error);
  return error;
}

void make_private(const fs::path& path) {
  std::error_code not_ours;  // as when it is mounted read-only
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, not_ours);
}

std::error_code write_private_file(const fs::path& path, const std::string& text) {
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) return {errno, std::generic_category()};
  const bool saved = write(file, text.data(), text.size()) == std::ssize(text) && fsync(file) == 0 &&
                     rename(draft.c_str(), path.c_str()) == 0;
  const std::error_code why(errno != 0 ? errno : ENOSPC, std::generic_category());  // a short write sets none
  close(file);
  if (saved) return {};
  unlink(draft.c_str());
  return why;
}

std::FILE* create_new_file(const std::string& path) { return std::fopen(path.c_str(), "wbxe"); }

FolderLock::~FolderLock() {
  if (handle_ >= 0) close(static_cast<int>(handle_));
}

bool FolderLock::try_lock(const fs::path& folder) {
  if (handle_ < 0) handle_ = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return flock(static_cast<int>(handle_), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

TemporaryFolder::TemporaryFolder() : path_(fs::temp_directory_path() / "physroom-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr)
    throw std::system_error(errno, std::generic_category(), "cannot make the folder " + path_);
}

}  // namespace physroom
