#pragma once

// What the files of this folder share. Each program's manifest makes UTF-8 its code page, so the functions of
// Windows that end in A take UTF-8, as do fopen(), getenv() and main().

#include <winsock2.h>
// It must come after winsock2.h.
#include <windows.h>

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

namespace physroom::win32 {

inline std::error_code last_error() { return {static_cast<int>(GetLastError()), std::system_category()}; }

/// For the functions that exist only in UTF-16.
inline std::wstring wide(const std::string& utf8) { return std::filesystem::path(utf8).native(); }

struct CloseIfOpen {
  void operator()(HANDLE handle) const {
    if (handle != INVALID_HANDLE_VALUE) CloseHandle(handle);
  }
};
using Handle = std::unique_ptr<void, CloseIfOpen>;

}  // namespace physroom::win32
