#pragma once

#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Puts the students who have seats into rooms 1, 2 and so on, in groups that are as even as can be and no
/// larger than this. Neighbours stay together, unless there is a seed to shuffle them with. Those who are
/// away forget their rooms.
void regroup(RoomRegistry& registry, StudentRegister& students, int group_size,
             std::optional<std::uint64_t> shuffle_seed, Instant now);

}  // namespace physroom::server
