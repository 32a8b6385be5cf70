#include "server/app/data_folder.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <fstream>
#include <iterator>

#include "server/rooms/secrets.hpp"

namespace physroom::app {
namespace {

namespace fs = std::filesystem;

fs::path state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return fs::path(state) / "physroom";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0')
    throw std::runtime_error("HOME is not set: name a folder with --data");
  return fs::path(home) / ".local/state/physroom";
}

[[noreturn]] void cannot(std::string_view what, const fs::path& path, std::error_code why) {
  throw std::runtime_error(
      fmt::format("cannot {} {}: {}; name another folder with --data", what, path.string(), why.message()));
}

std::error_code last_error() { return {errno, std::generic_category()}; }

// The file is private from its first byte, and appears whole or not at all.
void write_private(const fs::path& path, const std::string& text) {
  std::string draft = path.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  if (file < 0) cannot("write", path, last_error());
  const bool saved = write(file, text.data(), text.size()) == std::ssize(text) && fsync(file) == 0 &&
                     rename(draft.c_str(), path.c_str()) == 0;
  const auto why = last_error();
  close(file);
  if (saved) return;
  unlink(draft.c_str());
  cannot("write", path, why);
}

std::string keep(const fs::path& path, const std::optional<std::string>& given, std::string (*make)(),
                 Result<std::string> (*parse)(std::string_view)) {
  if (given || !fs::exists(path)) {
    auto secret = given ? *given : make();
    write_private(path, secret + "\n");
    return secret;
  }
  std::ifstream file(path);
  if (!file) cannot("read", path, last_error());
  const auto secret = parse(std::string(std::istreambuf_iterator<char>(file), {}));
  if (!secret) {
    throw std::runtime_error(
        fmt::format("{}: {}, saved as UTF-8; mend the file, or delete it to get a new one", path.string(),
                    secret.error()));
  }
  std::error_code not_ours;  // as when it is mounted read-only
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write, not_ours);
  return *secret;
}

}  // namespace

DataFolder::DataFolder(const std::optional<std::string>& path)
    : path_(path ? fs::path(*path) : state_folder()) {
  std::error_code error;
  if (fs::create_directories(path_, error)) fs::permissions(path_, fs::perms::owner_all, error);
  if (error) cannot("make the folder", path_, error);
}

std::string DataFolder::join_code(const std::optional<std::string>& given) const {
  return keep(path_ / "join-code", given, rooms::make_join_code, rooms::parse_join_code);
}

std::string DataFolder::teacher_key(const std::optional<std::string>& given) const {
  return keep(teacher_key_path(), given, rooms::make_teacher_key, rooms::parse_teacher_key);
}

}  // namespace physroom::app
