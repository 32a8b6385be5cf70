#include "server/app/data_folder.hpp"

#include <spdlog/spdlog.h>

#include <fstream>
#include <iterator>
#include <thread>

#include "common/platform/folders.hpp"
#include "common/platform/program.hpp"
#include "common/time.hpp"
#include "server/auth/secrets.hpp"
#include "server/store/file/copies.hpp"
#include "server/store/file/database_file.hpp"

namespace physroom::app {
namespace {

namespace fs = std::filesystem;

constexpr const char* holder_file = "server.pid";

[[noreturn]] void cannot(std::string_view what, const fs::path& path, std::error_code why) {
  throw std::system_error(why, fmt::format("cannot {} {}", what, path.string()));
}

void write_private(const fs::path& path, const std::string& text) {
  if (const auto why = write_private_file(path, text)) cannot("write", path, why);
}

std::string read_secret(const fs::path& path, Result<std::string> (*parse)(std::string_view)) {
  std::ifstream file(path);
  if (!file) cannot("read", path, {errno, std::generic_category()});
  const auto secret = parse(std::string(std::istreambuf_iterator<char>(file), {}));
  if (!secret) {
    throw std::runtime_error(
        fmt::format("{}: {}, saved as UTF-8; mend the file, or delete it to get a new one", path.string(),
                    secret.error()));
  }
  file.close();
  make_private(path);
  return *secret;
}

/// Saves the secret that was given, or else reads the saved one, or else makes and saves a new one. Gives
/// nothing if the file cannot be used.
std::optional<std::string> keep(const fs::path& path, const std::optional<std::string>& given,
                                std::string (*make)(), Result<std::string> (*parse)(std::string_view)) {
  try {
    std::error_code unreachable;
    if (!given && fs::exists(path, unreachable)) return read_secret(path, parse);
    auto secret = given ? *given : make();
    write_private(path, secret + "\n");
    return secret;
  } catch (const std::system_error& error) {
    spdlog::error("{}; name another folder with --data", error.what());
    return std::nullopt;
  }
}

// A server that has just been told to stop may hold the lock for a moment more. The file only names the
// holder: the lock is on the folder, and ends with the process however that ends.
void lock_folder(const fs::path& folder, std::optional<FolderLock>& held) {
  held.emplace();
  for (const auto deadline = Clock::now() + 1500ms; Clock::now() < deadline;
       std::this_thread::sleep_for(10ms)) {
    if (!held->try_lock(folder)) continue;
    std::ofstream(folder / holder_file) << own_process_id() << '\n';
    return;
  }
  const int holder = DataFolder::holder_of(folder);
  throw FolderInUse(
      fmt::format("another physroom-server{} is using {}: stop it, or name another folder with --data",
                  holder > 0 ? fmt::format(", process {},", holder) : "", folder.string()));
}

}  // namespace

fs::path DataFolder::path_for(const std::optional<std::string>& given) {
  return given ? fs::path(*given) : user_data_folder();
}

DataFolder::DataFolder(const std::optional<std::string>& path) : path_(path_for(path)) {
  if (!make_private_folder(path_)) lock_folder(path_, *lock_);
}

// A supervisor restarts the server with the same flags, which must not bring back a code that has been
// changed.
std::string DataFolder::join_code(const std::optional<std::string>& given) const {
  const auto last_given = path_ / "join-code.given";
  std::string before;
  std::ifstream(last_given) >> before;
  std::error_code unreachable;
  const bool is_same_command = given == before && fs::exists(path_ / "join-code", unreachable);
  if (!given) fs::remove(last_given, unreachable);
  if (given && !is_same_command) keep(last_given, given, server::make_join_code, server::parse_join_code);
  auto code = keep(path_ / "join-code", is_same_command ? std::nullopt : given, server::make_join_code,
                   server::parse_join_code)
                  .value_or(given.value_or(server::make_join_code()));
  if (given && code != given)
    spdlog::warn("the teacher has changed the code since --code was first given, and the new one holds");
  return code;
}

std::optional<std::string> DataFolder::teacher_key(const std::optional<std::string>& given) const {
  return keep(teacher_key_path(), given, server::make_teacher_key, server::parse_teacher_key);
}

int DataFolder::holder_of(const fs::path& folder) {
  int holder = 0;
  std::ifstream(folder / holder_file) >> holder;
  return holder;
}

store::Storage DataFolder::storage(const std::string& teacher_key) const {
  const auto prepare = [folder = path_, held = lock_, key_file = teacher_key_path(), teacher_key] {
    if (const auto why = make_private_folder(folder)) cannot("make the folder", folder, why);
    if (holder_of(folder) != own_process_id()) lock_folder(folder, *held);
    if (fs::exists(key_file)) return;
    if (const auto why = write_private_file(key_file, teacher_key + "\n"))
      spdlog::debug("cannot write {}: {}", key_file.string(), why.message());  // the database comes first
  };
  return {
      .file = std::make_shared<store::DatabaseFile>(store::DatabaseFile::Config{database_path(), prepare}),
      .has_own_thread = true,
      .keep_code = [file = path_ / "join-code"](const std::string& code) {
        write_private(file, code + "\n");
      }};
}

// The file join-code holds over the database, so it is given the backup's code. A backup of an earlier format
// has none.
std::string DataFolder::restore(const fs::path& backup) const try {
  if (!fs::is_regular_file(backup)) throw std::runtime_error("there is no such file");
  const auto format = store::check_file(backup);
  if (format == 0) throw std::runtime_error("it is empty");
  const auto copy = path_ / "class.sqlite.restored";
  store::copy_whole(backup, copy);
  std::string code;
  if (format >= 4) {
    store::Sql(copy.string())
        .run("SELECT code FROM classes, teachers WHERE teachers.id = 1 AND classes.id = current_class", {},
             [&](store::Sql::Reader row) { code = row.bytes(); });
  }
  const auto kept_as = store::replace_file(database_path(), copy, "replaced", std::time(nullptr));
  if (!code.empty()) write_private(path_ / "join-code", code + "\n");
  return fmt::format("restored {} to {}{}\n", backup.string(), database_path().string(),
                     kept_as.empty() ? "" : fmt::format(", and kept what was there as {}", kept_as));
} catch (const std::runtime_error& error) {
  throw std::runtime_error(fmt::format("cannot restore {}: {}", backup.string(), error.what()));
}

}  // namespace physroom::app
