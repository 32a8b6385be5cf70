#include "common/platform/files.hpp"

#include "common/platform/windows/win32.hpp"
// These need it first.
#include <fcntl.h>
#include <io.h>
#include <sddl.h>
#include <sys/stat.h>

#include <array>

#include "common/platform/program.hpp"

namespace physroom {
namespace {

namespace fs = std::filesystem;

using LocalMemory = std::unique_ptr<void, decltype(&LocalFree)>;

std::string this_user() {
  HANDLE opened = nullptr;
  OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &opened);
  const win32::Handle token(opened);
  alignas(TOKEN_USER) std::array<char, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
  DWORD size = 0;
  char* text = nullptr;
  if (GetTokenInformation(opened, TokenUser, user.data(), sizeof user, &size) == 0 ||
      ConvertSidToStringSidA(reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid, &text) == 0)
    throw std::system_error(win32::last_error(), "cannot tell which user this is");
  const LocalMemory owner(text, LocalFree);
  return text;
}

/// Windows has no mode bits. This is an access list that inherits nothing (P), gives full access (FA) to this
/// user and to the system, and is handed down to a folder's files and folders (OICI).
class PrivateAccess {
 public:
  PrivateAccess() {
    const auto rules = "D:P(A;OICI;FA;;;" + this_user() + ")(A;OICI;FA;;;SY)";
    if (ConvertStringSecurityDescriptorToSecurityDescriptorA(rules.c_str(), SDDL_REVISION_1,
                                                             &attributes.lpSecurityDescriptor, nullptr) == 0)
      throw std::system_error(win32::last_error(), "cannot make an access list");
    owner_.reset(attributes.lpSecurityDescriptor);
  }

  SECURITY_ATTRIBUTES attributes{.nLength = sizeof(SECURITY_ATTRIBUTES)};

 private:
  LocalMemory owner_{nullptr, LocalFree};
};

std::error_code write_new(const fs::path& path, const std::string& text) {
  PrivateAccess access;
  const win32::Handle file(CreateFileW(path.c_str(), GENERIC_WRITE, 0, &access.attributes, CREATE_NEW,
                                       FILE_ATTRIBUTE_NORMAL, nullptr));
  DWORD written = 0;
  const bool saved =
      file.get() != INVALID_HANDLE_VALUE &&
      WriteFile(file.get(), text.data(), static_cast<DWORD>(text.size()), &written, nullptr) != 0 &&
      FlushFileBuffers(file.get()) != 0;
  return saved ? std::error_code() : win32::last_error();
}

// Neither file may be open anywhere, and a virus scanner or a reader often has one open for a moment.
std::error_code move_over(const fs::path& draft, const fs::path& path) {
  for (int tries_left = 100;; Sleep(20)) {
    if (MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0)
      return {};
    const auto why = win32::last_error();
    if (--tries_left == 0 || (why.value() != ERROR_ACCESS_DENIED && why.value() != ERROR_SHARING_VIOLATION))
      return why;
  }
}

}  // namespace

std::error_code make_private_folder(const fs::path& path) {
  std::error_code error;
  if (!fs::create_directories(path, error)) return error;
  make_private(path);
  return {};
}

// It fails on a memory stick, whose file system has no access lists.
void make_private(const fs::path& path) {
  SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, PrivateAccess().attributes.lpSecurityDescriptor);
}

std::error_code write_private_file(const fs::path& path, const std::string& text) {
  const fs::path draft = path.string() + "." + std::to_string(own_process_id());
  DeleteFileW(draft.c_str());  // from a crash
  auto why = write_new(draft, text);
  if (!why) why = move_over(draft, path);
  if (why) DeleteFileW(draft.c_str());
  return why;
}

// The C library that every Windows has knows no "x" in fopen()'s mode.
std::FILE* create_new_file(const std::string& path) {
  const int file =
      _open(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  return file < 0 ? nullptr : _fdopen(file, "wb");
}

FolderLock::~FolderLock() { win32::CloseIfOpen()(reinterpret_cast<HANDLE>(handle_)); }

// The lock is a file that is open, and shared with nobody.
bool FolderLock::try_lock(const fs::path& folder) {
  HANDLE file = CreateFileW((folder / "server.lock").c_str(), GENERIC_READ, 0, nullptr, OPEN_ALWAYS,
                            FILE_ATTRIBUTE_NORMAL, nullptr);
  handle_ = reinterpret_cast<std::intptr_t>(file);
  return file != INVALID_HANDLE_VALUE || GetLastError() != ERROR_SHARING_VIOLATION;
}

// Each user's temporary folder is private already.
TemporaryFolder::TemporaryFolder() {
  for (int number = own_process_id(); path_.empty(); ++number) {
    const auto path = fs::temp_directory_path() / ("physroom-" + std::to_string(number));
    if (fs::create_directory(path)) path_ = path.string();
  }
}

}  // namespace physroom
