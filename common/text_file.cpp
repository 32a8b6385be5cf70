#include "common/text_file.hpp"

#include <cstring>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "common/text.hpp"

namespace physroom {

std::string TextFile::stem() const {
  const auto dot = name.rfind('.');
  return name.substr(0, fold(name).ends_with(".toml.txt") ? name.rfind('.', dot - 1) : dot);
}

Result<TextFile> read_text_file(const std::string& path, std::string_view what, std::size_t max_bytes) {
  TextFile read{std::filesystem::path(path).filename().string(), std::string(max_bytes + 1, '\0')};
  if (!is_text(read.name)) return fail("the name of the {}'s file is not UTF-8 text", what);
  std::ifstream file(path, std::ios::binary);
  file.read(read.text.data(), std::ssize(read.text));
  if (!file.is_open() || file.bad())
    return fail("cannot read the {} {}: {}", what, path, std::strerror(errno));
  read.text.resize(file.gcount());
  if (read.text.size() > max_bytes)
    return fail("{}: a {} holds at most {} bytes", read.name, what, max_bytes);
  return check_lines(read).map([&] { return std::move(read); });
}

Result<> check_lines(const TextFile& file) {
  std::istringstream lines(file.text);
  std::string line;
  for (int number = 1; std::getline(lines, line); ++number) {
    if (!is_text(line))
      return fail(say("not-utf8", "{file}:{line}: this is not UTF-8 text: save as UTF-8",
                      {{"file", file.name}, {"line", number}}));
  }
  return {};
}

}  // namespace physroom
