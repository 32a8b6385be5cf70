#pragma once

#include <map>

#include "protocol/verdict.hpp"
#include "server/rooms/room.hpp"

namespace physroom::server {

/// Keyed by protocol::room_key() of the name.
using Rooms = std::map<std::string, Room>;

/// A seat in a room, which may not exist yet.
struct Place {
  std::string room;
  /// 0 for none.
  int seat = 0;
};

/// Places a student who asks for this room and seat, in a group of at most this size. An empty name means any
/// room, and seat 0 any seat.
Verdict<Place> find_seat(const Rooms& rooms, const std::string& room, int seat, int group_size);

/// The same, but a student goes back to the room that they were last put in, and with groups of one has a
/// room of their own.
Verdict<Place> place_student(const Rooms& rooms, const Place& wanted, int group_size,
                             const std::string& last_room, protocol::StudentId id);

/// With groups of one, a student's room has their id for its name.
std::string own_room_of(protocol::StudentId student);
/// Where a teacher is among such rooms, so that trying the lab touches nobody's.
constexpr const char* teachers_own_room = "Teacher";

Denial room_is_full(const std::string& room);

/// Whether the student with this token's digest may name one more room.
Verdict<> check_new_room(const Rooms& rooms, const std::string& maker, Instant now);
/// Removes an empty room, if that is the only way to have one more. A teacher may go beyond the limit.
Verdict<> make_way_for_room(Rooms& rooms, bool is_for_teacher = false);

}  // namespace physroom::server
