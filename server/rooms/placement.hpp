#pragma once

#include <map>

#include "server/rooms/room.hpp"
#include "server/rooms/verdict.hpp"

namespace physroom::rooms {

/// By folded name.
using Rooms = std::map<std::string, Room>;

/// The room may not exist yet.
struct Place {
  std::string room;
  /// 0 for none.
  int seat = 0;
};

/// For a student who asks for this room, or with no name any, and this seat, or with 0 any.
Verdict<Place> find_seat(const Rooms& rooms, const std::string& room, int seat);

/// Whether the student with this token's digest may name one more room.
Verdict<> check_new_room(const Rooms& rooms, const std::string& maker);
/// Removes an empty room, if that is the only way to have one more.
Verdict<> make_way_for_room(Rooms& rooms);

}  // namespace physroom::rooms
