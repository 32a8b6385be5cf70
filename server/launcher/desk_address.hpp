#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace physroom::launcher {

/// What a second launcher needs to open the first one's desk. It is kept in a private file of the data
/// folder.
struct DeskAddress {
  int process_id = 0;
  std::uint16_t port = 0;
  std::string ticket_secret;

  /// Nothing if the file is missing, or is from an earlier server than the folder's last.
  static std::optional<DeskAddress> read(const std::filesystem::path& folder);
  std::error_code write(const std::filesystem::path& folder) const;

  /// A new link, which opens the desk once, signed in.
  std::string link() const;
};

}  // namespace physroom::launcher
