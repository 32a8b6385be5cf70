#pragma once

#include "server/requests/orders.hpp"
#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Applies an order to all the rooms that it is for, or to none. Says what was done.
Verdict<Message> apply_to_rooms(const orders::ToRooms& order, const Participant& teacher,
                                RoomRegistry& registry);

inline Message in_all_rooms(const Message& done) {
  return say("in-all-rooms", "all rooms: {done}", {{"done", done}});
}

}  // namespace physroom::server
