#include "server/rooms/placement.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "protocol/room_name.hpp"

namespace physroom::server {
namespace {

int free_seat(const Rooms& rooms, const std::string& key, int wanted, int group_size) {
  const auto found = rooms.find(key);
  if (found == rooms.end()) return std::max(wanted, 1);
  return found->second.seats_taken() < group_size ? found->second.free_seat(wanted) : 0;
}

Verdict<> check_room_count(const Rooms& rooms) {
  if (rooms.size() < protocol::max_rooms) return {};
  return deny(Reason::over_limit,
              say("too-many-rooms", "the class has its limit of {most} rooms: join one of them",
                  {{"most", protocol::max_rooms}}));
}

}  // namespace

Verdict<Place> find_seat(const Rooms& rooms, const std::string& room, int seat, int group_size) {
  if (room.empty()) {
    // The loop ends, since a room that does not exist yet has free seats. A number is its own key.
    for (int number = 1;; ++number) {
      auto numbered = std::to_string(number);
      if (const int found = free_seat(rooms, numbered, seat, group_size))
        return Place{std::move(numbered), found};
    }
  }
  const int found = free_seat(rooms, protocol::room_key(room), seat, group_size);
  if (found == 0 && seat != 0) {
    const auto* occupant = rooms.at(protocol::room_key(room)).occupant(seat);
    if (occupant == nullptr) return tl::unexpected(room_is_full(room));
    const auto& holder = *occupant;
    const Message note = holder.presence() != nullptr
                             ? Message()
                             : say("seat-kept", ", who lost the connection and keeps it for two minutes");
    return deny(
        Reason::seat_taken,
        say("seat-taken", "seat {seat} in room {room} belongs to {owner}{note}: choose another seat, or any",
            {{"seat", seat},
             {"room", Insert::quoted(room)},
             {"owner", Insert::quoted(holder.name())},
             {"note", note}}));
  }
  return Place{room, found};
}

// The teacher may have made a group larger than the rest, so a student who asks for their own room may take
// any seat.
Verdict<Place> place_student(const Rooms& rooms, const Place& wanted, int group_size,
                             const std::string& last_room, protocol::StudentId id) {
  if (group_size == 1)
    return find_seat(rooms, last_room.empty() ? own_room_of(id) : last_room, 0, protocol::seats_per_room);
  if (last_room.empty()) return find_seat(rooms, wanted.room, wanted.seat, group_size);
  if (wanted.room.empty()) {
    if (auto back = find_seat(rooms, last_room, wanted.seat, group_size); back && back->seat != 0)
      return back;
  }
  const bool is_own = protocol::room_key(wanted.room) == protocol::room_key(last_room);
  return find_seat(rooms, wanted.room, wanted.seat, is_own ? protocol::seats_per_room : group_size);
}

std::string own_room_of(protocol::StudentId student) {
  return std::to_string(static_cast<std::uint32_t>(student));
}

Denial room_is_full(const std::string& room) {
  return {Reason::seat_taken,
          say("room-full", "room {room} has no free seat", {{"room", Insert::quoted(room)}})};
}

Verdict<> check_new_room(const Rooms& rooms, const std::string& maker, Instant now) {
  const auto is_theirs = [&](const auto& entry) {
    const auto& room = entry.second;
    return room.maker() == maker &&
           (!room.members().empty() || now - room.last_left() < protocol::empty_room_time);
  };
  if (std::ranges::count_if(rooms, is_theirs) >= protocol::max_rooms_made) {
    return deny(
        Reason::over_limit,
        say("made-too-many-rooms", "you have made {most} rooms, which is the limit: join a room that exists",
            {{"most", protocol::max_rooms_made}}));
  }
  return check_room_count(rooms);
}

// Someone who makes rooms and abandons them must not keep a class out. Of the empty rooms, the one that was
// left last is the likeliest to be such a room.
Verdict<> make_way_for_room(Rooms& rooms, bool is_for_teacher) {
  const std::size_t most = protocol::max_rooms + (is_for_teacher ? protocol::teachers_reserve : 0);
  if (rooms.size() < most) return {};
  const auto latest = std::ranges::max_element(rooms, {}, [](const auto& entry) {
    return entry.second.members().empty() ? entry.second.last_left() : Instant::min();
  });
  if (!latest->second.members().empty()) return check_room_count(rooms);
  rooms.erase(latest);
  return {};
}

}  // namespace physroom::server
