#include "client/session/export_file.hpp"

namespace physroom::session {

std::optional<Result<std::size_t>> ExportFile::write(std::span<const protocol::ExportPart> parts) {
  for (const auto& part : parts) {
    file_.append(part.text);
    if (part.more) continue;
    if (!part.problem.empty()) return tl::unexpected(part.problem);
    return std::move(file_).finish().map([&] { return std::size_t{part.rows}; });
  }
  return std::nullopt;
}

}  // namespace physroom::session
