#include "common/platform/folders.hpp"

#include "common/platform/windows/win32.hpp"
// It needs that first.
#include <shlobj.h>

namespace physroom {
namespace {

std::filesystem::path program_folder() {
  std::wstring path(32768, L'\0');  // the longest that there is
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return std::filesystem::path(path).parent_path();
}

}  // namespace

std::string sibling_program(const std::string& name) { return (program_folder() / (name + ".exe")).string(); }

std::filesystem::path shared_folder(const std::string& name) {
  return program_folder() / "share" / "physroom" / name;
}

std::filesystem::path font_folder() { return shared_folder("fonts"); }

// The local folder, and not the roaming one, which a school copies to a server at each sign-out.
std::filesystem::path user_data_folder() {
  wchar_t* found = nullptr;
  const HRESULT result = SHGetKnownFolderPath(FOLDERID_LocalAppData, KF_FLAG_CREATE, nullptr, &found);
  const std::unique_ptr<wchar_t, void (*)(void*)> owner(found, CoTaskMemFree);
  if (FAILED(result)) throw std::runtime_error("this user has no folder for data: name one with --data");
  return std::filesystem::path(found) / "physroom";
}

}  // namespace physroom
