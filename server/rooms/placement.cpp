#include "server/rooms/placement.hpp"

#include <algorithm>

#include "common/text.hpp"
#include "protocol/room_name.hpp"

namespace physroom::server {
namespace {

int free_seat(const Rooms& rooms, const std::string& key, int wanted) {
  const auto found = rooms.find(key);
  return found == rooms.end() ? std::max(wanted, 1) : found->second.free_seat(wanted);
}

Verdict<> check_room_count(const Rooms& rooms) {
  if (rooms.size() < protocol::max_rooms) return {};
  return deny(Reason::over_limit,
              say("too-many-rooms", "the server has its limit of {most} rooms: join one of them",
                  {{"most", protocol::max_rooms}}));
}

}  // namespace

Verdict<Place> find_seat(const Rooms& rooms, const std::string& room, int seat) {
  if (room.empty()) {
    // The loop ends, since a room that does not exist yet has free seats. A number is its own key.
    for (int number = 1;; ++number) {
      auto numbered = std::to_string(number);
      if (const int found = free_seat(rooms, numbered, seat)) return Place{std::move(numbered), found};
    }
  }
  const int found = free_seat(rooms, protocol::room_key(room), seat);
  if (found == 0 && seat != 0) {
    const auto& holder = *rooms.at(protocol::room_key(room)).occupant(seat);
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

Verdict<> check_new_room(const Rooms& rooms, const std::string& maker) {
  const auto is_theirs = [&](const auto& entry) { return entry.second.maker() == maker; };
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
Verdict<> make_way_for_room(Rooms& rooms) {
  if (rooms.size() < protocol::max_rooms) return {};
  const auto latest = std::ranges::max_element(rooms, {}, [](const auto& entry) {
    return entry.second.members().empty() ? entry.second.last_left() : Instant::min();
  });
  if (latest->second.members().empty()) rooms.erase(latest);
  return check_room_count(rooms);
}

}  // namespace physroom::server
