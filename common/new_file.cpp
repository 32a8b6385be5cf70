#include "common/new_file.hpp"

#include <cerrno>
#include <cstring>

#include "common/platform/files.hpp"

namespace physroom {

void NewFile::Discard::operator()(std::FILE* file) const {
  std::fclose(file);
  std::remove(path.c_str());
}

Result<NewFile> NewFile::create(const std::string& path) {
  auto* opened = create_new_file(path);
  if (opened == nullptr) return fail("cannot write {}: {}", path, std::strerror(errno));
  return NewFile(opened, path);
}

void NewFile::append(std::string_view bytes) {
  if (error_ == 0 && std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) error_ = errno;
}

Result<> NewFile::finish() && {
  if (std::fclose(file_.release()) != 0 && error_ == 0) error_ = errno;
  if (error_ == 0) return {};
  std::remove(path().c_str());
  return fail("cannot write {}: {}", path(), std::strerror(error_));
}

}  // namespace physroom
