#pragma once

#include <span>

#include "common/csv.hpp"
#include "protocol/class.hpp"

namespace physroom::session {

/// Writes an export's parts to a new file as they come. The file is kept only if the export is whole.
class ExportFile {
 public:
  explicit ExportFile(NewFile file) : file_(std::move(file)) {}

  /// Gives nothing until the last part, and then how many rows were written. Call it no more after that.
  std::optional<Result<std::size_t>> write(std::span<const protocol::ExportPart> parts);
  const std::string& path() const { return file_.path(); }

 private:
  NewFile file_;
};

}  // namespace physroom::session
