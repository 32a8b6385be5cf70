// Before GCC 12.3, making a std::filesystem::path of a narrow string takes each byte for a letter, although
// string() gives UTF-8. The bytes go through mbrtowc(), and the C library that every Windows has cannot be
// set to UTF-8. So the linker sends those calls here.

#include <algorithm>
#include <array>
#include <cwchar>
#include <utility>

#include "common/platform/windows/win32.hpp"

// A letter beyond U+FFFF is four bytes and two wchar_t. Each call takes two of the bytes, and the state keeps
// the second wchar_t in between. The linker chooses the name.
//
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" std::size_t __wrap_mbrtowc(wchar_t* letter, const char* bytes, std::size_t size,
                                      std::mbstate_t* state) {
  if (*state != 0) {
    *letter = static_cast<wchar_t>(std::exchange(*state, 0));
    return 2;
  }
  std::array<wchar_t, 2> units{};
  for (std::size_t taken = 1; taken <= std::min<std::size_t>(size, 4); ++taken) {
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, static_cast<int>(taken), units.data(), 2) ==
        0)
      continue;
    *letter = units[0];
    *state = units[1];
    return units[1] != 0 ? 2 : taken;
  }
  return static_cast<std::size_t>(-1);
}
