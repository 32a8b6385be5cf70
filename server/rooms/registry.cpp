#include "server/rooms/registry.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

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
  const auto former_self = digest(hello.token);
  const bool names_a_room = !room_name->empty() && !teacher;
  if (!rooms_.contains(room_key)) {
    if (const auto made = names_a_room ? check_new_room(former_self) : make_way_for_room(); !made)
      return tl::unexpected(made.error());
  }

  ++last_id_;
  const auto token_digest = digest(token);
  for (auto& [key, room] : rooms_) {
    if (room.maker() == former_self) room.set_maker(token_digest);
  }
  const auto fallback_name = teacher            ? "Teacher"
                             : place->seat != 0 ? fmt::format("Student {}", place->seat)
                                                : fmt::format("Guest {}", last_id_);
  auto& viewer = viewers_[token_digest] = {.id = protocol::ViewerId{last_id_},
                                           .token_digest = token_digest,
                                           .unconfirmed = former_self,
                                           .name = name->empty() ? fallback_name : *name,
                                           .role = hello.role,
                                           .teacher = teacher,
                                           .seat = place->seat,
                                           .scene = *scene};
  rooms_.try_emplace(room_key, place->room, names_a_room ? token_digest : "", commons_)
      .first->second.add(viewer);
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

Verdict<> Registry::check_room_count() const {
  if (rooms_.size() < protocol::max_rooms) return {};
  return deny(Reason::over_limit, "the server has its limit of {} rooms: join one of them",
              protocol::max_rooms);
}

Verdict<> Registry::check_new_room(const std::string& maker) const {
  const auto is_theirs = [&](const auto& entry) { return entry.second.maker() == maker; };
  if (std::ranges::count_if(rooms_, is_theirs) >= protocol::max_rooms_made) {
    return deny(Reason::over_limit, "you have made {} rooms, which is the limit: join a room that exists",
                protocol::max_rooms_made);
  }
  return check_room_count();
}

// Rooms that were named and left must not keep a class out. The latest to be left is the likeliest to be one.
Verdict<> Registry::make_way_for_room() {
  if (rooms_.size() < protocol::max_rooms) return {};
  const auto latest = std::ranges::max_element(rooms_, {}, [](const auto& entry) {
    return entry.second.members().empty() ? entry.second.last_left() : Instant::min();
  });
  if (latest->second.members().empty()) rooms_.erase(latest);
  return check_room_count();
}

int Registry::free_seat(const std::string& room, int wanted) const {
  const auto found = rooms_.find(fold(room));
  return found == rooms_.end() ? std::max(wanted, 1) : found->second.free_seat(wanted);
}

Viewer* Registry::holder_of(ByteView token) {
  const auto found = viewers_.find(digest(token));
  return found == viewers_.end() ? nullptr : &found->second;
}

const Viewer* Registry::unconfirmed_with(ByteView token) const {
  if (token.empty()) return nullptr;
  const auto found = std::ranges::find_if(
      viewers_, [wanted = digest(token)](const auto& entry) { return entry.second.unconfirmed == wanted; });
  return found == viewers_.end() ? nullptr : &found->second;
}

void Registry::remove(Viewer& viewer, Instant now) {
  spdlog::info("{} left room {}", quote(viewer.name), quote(viewer.room->name()));
  viewer.room->remove(viewer, now);
  next_expiry_ = std::min(next_expiry_, now + protocol::empty_room_time);
  viewers_.erase(viewers_.find(viewer.token_digest));
}

void Registry::lose(Viewer& viewer, Instant now) {
  if (viewer.seat == 0 || viewer.unconfirmed) {
    remove(viewer, now);
    return;
  }
  spdlog::info("{} lost the connection; seat {} is kept", quote(viewer.name), viewer.seat);
  viewer.lost_at = now;
  next_expiry_ = std::min(next_expiry_, now + protocol::seat_keeping_time);
  viewer.room->roster_changed();
}

void Registry::expire(Instant now) {
  if (now < next_expiry_) return;
  next_expiry_ = Instant::max();
  const auto has_come = [&](Instant expiry) {
    if (expiry > now) next_expiry_ = std::min(next_expiry_, expiry);
    return expiry <= now;
  };
  for (auto next = viewers_.begin(); next != viewers_.end();) {
    auto& viewer = (next++)->second;
    if (!viewer.presence && has_come(viewer.lost_at + protocol::seat_keeping_time)) remove(viewer, now);
  }
  std::erase_if(rooms_, [&](const auto& entry) {
    return entry.second.members().empty() && has_come(entry.second.last_left() + protocol::empty_room_time);
  });
}

void Registry::reclaim_particles() {
  for (auto& [name, room] : rooms_) {
    if (commons_.particles.free >= protocol::max_room_particles) return;
    if (room.members().empty()) room.give_up_particles();
  }
}

void Registry::report(protocol::Status& status) const {
  status.rooms = static_cast<std::uint32_t>(rooms_.size());
  status.particles = static_cast<std::uint32_t>(protocol::max_server_particles - commons_.particles.free);
  for (const auto& [name, room] : rooms_) {
    status.slowed_scenes += room.slowed_scenes();
    for (const auto* viewer : room.members()) {
      if (viewer->seat != 0) ++status.seated;
      if (viewer->presence) ++(viewer->presence->route.peer() ? status.viewers_udp : status.viewers_tcp);
    }
  }
}

}  // namespace physroom::rooms
