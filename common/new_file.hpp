#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace physroom {

/// A file that is being written for the first time. Unless it is finished, it is deleted.
class NewFile {
 public:
  /// Refuses to write over a file.
  static Result<NewFile> create(const std::string& path);

  void append(std::string_view bytes);
  Result<> finish() &&;
  const std::string& path() const { return file_.get_deleter().path; }

 private:
  struct Discard {
    std::string path;
    void operator()(std::FILE* file) const;
  };

  NewFile(std::FILE* file, std::string path) : file_(file, {std::move(path)}) {}

  std::unique_ptr<std::FILE, Discard> file_;
  /// The errno of the first write that failed.
  int error_ = 0;
};

}  // namespace physroom
