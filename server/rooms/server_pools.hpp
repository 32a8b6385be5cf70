#pragma once

#include <random>

#include "protocol/limits.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::server {

/// The numbers and the quotas that all of a server's classes draw from. A teacher goes from class to class on
/// one connection, so no number may be used by two of them.
struct ServerPools {
  /// Scenes are seeded with this and the numbers after it, in the order in which they are made.
  std::uint64_t next_seed = 1;
  /// For unknowns and noise. Viewers are told some scenes' seeds, so those would not do.
  std::mt19937_64 secret_random;
  /// It is below protocol::max_viewers if the server may not open so many sockets.
  std::size_t max_viewers = protocol::max_viewers;
  std::size_t viewers = 0;
  std::uint32_t last_viewer = 0;
  /// For rooms, and the editions of tables.
  std::uint32_t last_serial = 0;
  scenes::SharedResources scenes;
};

}  // namespace physroom::server
