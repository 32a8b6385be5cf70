#pragma once

#include "server/rooms/room.hpp"

namespace physroom::rooms {

/// What outlasts a restart: the seats, the freeze, and whatever is not as the lesson has it.
store::Room record_of(const Room& room);

/// All of that but the seats, into a room that is new.
void apply(const store::Room& record, Room& room);

/// By its name. The first, if this release has none of that name.
std::size_t scene_named(const std::string& name);

}  // namespace physroom::rooms
