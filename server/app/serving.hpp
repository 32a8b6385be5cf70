#pragma once

#include "server/app/data_folder.hpp"
#include "server/app/options.hpp"

namespace physroom::app {

/// What physroom-desk adds to the server.
struct Launch {
  /// Signs the links that open the desk.
  std::string ticket_secret;
  /// Is called once the desk can be opened at this port.
  std::function<void(std::uint16_t)> desk_is_ready;
};

/// Starts the server, says how to join it, and runs it until it is stopped.
void serve_class(const Options& options, DataFolder& data, const std::optional<Launch>& launch = {});

}  // namespace physroom::app
