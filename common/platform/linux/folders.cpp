#include "common/platform/folders.hpp"

#include <cstdlib>

namespace physroom {

std::string sibling_program(const std::string& name) {
  return std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
}

std::filesystem::path shared_folder(const std::string& name) {
  return std::filesystem::path(sibling_program("../share/physroom/" + name)).lexically_normal();
}

std::filesystem::path font_folder() { return PHYSROOM_FONT_DIR; }

std::filesystem::path user_data_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "physroom";
  const char* home = std::getenv("HOME");
  if (home == nullptr || *home == '\0')
    throw std::runtime_error("HOME is not set: name a folder with --data");
  return std::filesystem::path(home) / ".local/state/physroom";
}

}  // namespace physroom
