#include "server/rooms/registry.hpp"

#include <spdlog/spdlog.h>

#include "common/lookup.hpp"
#include "common/text.hpp"
#include "server/rooms/secrets.hpp"

namespace physroom::rooms {

Verdict<Viewer*> Registry::enrol(const protocol::Hello& hello, bool teacher, ByteView token) {
  const auto name = clean_name(hello.name, "name", protocol::max_name_characters);
  if (!name) return bad_value(name.error());
  const auto room_name = clean_name(hello.room, "room's name", protocol::max_name_characters);
  if (!room_name) return bad_value(room_name.error());
  const auto scene = hello.scene.empty() ? 0 : look_up("scene", hello.scene, scenes::catalogue());
  if (!scene) return bad_value(scene.error());
  if (viewers_.size() >= protocol::max_viewers) {
    return deny(Reason::over_limit, "the server is full: it holds {} viewers", protocol::max_viewers);
  }
  const bool wants_seat = hello.role == protocol::Role::student && (!teacher || hello.seat != 0);
  const auto place = find_place(hello, *room_name, wants_seat);
  if (!place) return tl::unexpected(place.error());
  const auto room_key = fold(place->room);
  if (!rooms_.contains(room_key) && rooms_.size() >= protocol::max_rooms) {
    return deny(Reason::over_limit, "the server has its limit of {} rooms: join one of them",
                protocol::max_rooms);
  }

  ++last_id_;
  const auto token_digest = digest(token);
  const auto fallback_name = teacher            ? "Teacher"
                             : place->seat != 0 ? fmt::format("Student {}", place->seat)
                                                : fmt::format("Guest {}", last_id_);
  auto& viewer = viewers_[token_digest] = {.id = protocol::ViewerId{last_id_},
                                           .token_digest = token_digest,
                                           .name = name->empty() ? fallback_name : *name,
                                           .role = hello.role,
                                           .teacher = teacher,
                                           .seat = place->seat,
                                           .scene = *scene};
  rooms_.try_emplace(room_key, place->room, commons_).first->second.add(viewer);
  spdlog::info("{} joined room {} {}", quote(viewer.name), quote(viewer.room->name()),
               viewer.seat == 0 ? "with no seat" : fmt::format("in seat {}", viewer.seat));
  return &viewer;
}

Verdict<Registry::Place> Registry::find_place(const protocol::Hello& hello, const std::string& room,
                                              bool wants_seat) const {
  if (!wants_seat) return Place{room.empty() ? "1" : room};
  if (room.empty()) {
    // This ends at the latest at the first number that is not a room yet.
    for (int number = 1;; ++number) {
      auto numbered = std::to_string(number);
      if (const int seat = free_seat(numbered, hello.seat)) return Place{std::move(numbered), seat};
    }
  }
  const int seat = free_seat(room, hello.seat);
  if (seat == 0 && hello.seat != 0) {
    const auto& holder = *rooms_.at(fold(room)).occupant(hello.seat);
    return deny(Reason::seat_taken, "seat {} in room {} belongs to {}{}: choose another seat, or any",
                hello.seat, quote(room), quote(holder.name),
                holder.presence ? "" : ", who lost the connection and keeps it for two minutes");
  }
  return Place{room, seat};
}

int Registry::free_seat(const std::string& room, int wanted) const {
  const auto found = rooms_.find(fold(room));
  return found == rooms_.end() ? std::max(wanted, 1) : found->second.free_seat(wanted);
}

Viewer* Registry::holder_of(ByteView token) {
  const auto found = viewers_.find(digest(token));
  return found == viewers_.end() ? nullptr : &found->second;
}

void Registry::remove(Viewer& viewer, Instant now) {
  spdlog::info("{} left room {}", quote(viewer.name), quote(viewer.room->name()));
  viewer.room->remove(viewer, now);
  viewers_.erase(viewers_.find(viewer.token_digest));
}

void Registry::lose(Viewer& viewer, Instant now) {
  if (viewer.seat == 0) {
    remove(viewer, now);
    return;
  }
  spdlog::info("{} lost the connection; seat {} is kept", quote(viewer.name), viewer.seat);
  viewer.lost_at = now;
  viewer.room->roster_changed();
}

void Registry::expire(Instant now) {
  for (auto next = viewers_.begin(); next != viewers_.end();) {
    auto& viewer = (next++)->second;
    if (!viewer.presence && now - viewer.lost_at >= protocol::seat_keeping_time) remove(viewer, now);
  }
  std::erase_if(rooms_, [&](const auto& entry) {
    return entry.second.has_been_empty_for(protocol::empty_room_time, now);
  });
}

}  // namespace physroom::rooms
