#include "server/rooms/room_registry.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "server/auth/secrets.hpp"
#include "server/rooms/saved_room.hpp"

namespace physroom::server {

Verdict<Participant*> RoomRegistry::enrol(const protocol::Hello& hello, bool teacher, ByteView token,
                                          Instant now) {
  const auto token_digest = digest(token);
  const auto known = tokens_.find(token_digest);
  if (class_state_.is_door_closed() && !tokens_.has(token_digest, TokenStatus::admitted) && !teacher)
    return deny(Reason::not_allowed, say("door-closed", "the teacher has closed the door to newcomers"));
  const auto name = clean_name(known && !known->given_name.empty() ? known->given_name : hello.name, "name",
                               protocol::max_name_characters);
  if (!name) return bad_value(name.error());
  const auto room_name = protocol::clean_room_name(hello.room);
  if (!room_name) return bad_value(room_name.error());
  const auto scene = hello.scene.empty() ? std::string() : factory_.library().resolve(hello.scene);
  if (!scene) return bad_value(scene.error());
  const auto place = find_place(hello, teacher, *room_name);
  if (!place) return tl::unexpected(place.error());

  // The rooms that they made under their older token still count as theirs.
  const auto older_digest = digest(hello.token);
  for (auto& [key, room] : rooms_) {
    if (room.maker() == older_digest) room.set_maker(token_digest);
  }
  auto& room = find_or_make_room(place->room, room_name->empty() || teacher ? "" : token_digest, now);
  const auto fallback_name = teacher            ? "Teacher"
                             : place->seat != 0 ? fmt::format("Student {}", place->seat)
                                                : fmt::format("Guest {}", last_id_ + 1);
  const bool is_student = !teacher && hello.role != protocol::Role::commander;
  auto& participant = add({.token_digest = token_digest,
                           .name = name->empty() ? fallback_name
                                   : is_student  ? distinct_name(*name)
                                                 : *name,
                           .role = hello.role,
                           .is_teacher = teacher},
                          scene->empty() ? room.first_scene() : *scene, room, place->seat);
  participant.unconfirmed = older_digest;
  tokens_.set_status(token_digest, TokenStatus::admitted);
  if (!known && is_student) {
    tokens_.put({token_digest});
    tokens_.trim([this](const std::string& each) { return participants_.contains(each); });
  }
  spdlog::info("{} joined room {} {}", quote(participant.name()), quote(room.name()),
               place->seat == 0 ? "with no seat" : fmt::format("in seat {}", place->seat));
  return &participant;
}

std::string RoomRegistry::distinct_name(const std::string& wanted, const Participant* bearer) const {
  const auto folded = fold(wanted);
  std::set<std::string_view> endings;
  for (const auto& [key, other] : participants_) {
    if (&other != bearer && !other.is_commander() && other.folded_name().starts_with(folded))
      endings.insert(other.folded_name().substr(folded.size()));
  }
  std::string ending;
  for (int number = 2; endings.contains(ending); ++number) ending = fmt::format(" ({})", number);
  return wanted + ending;
}

Verdict<Place> RoomRegistry::find_place(const protocol::Hello& hello, bool teacher,
                                        const std::string& room_name) {
  if (participants_.size() >= protocol::max_viewers)
    return deny(Reason::over_limit, say("server-full", "the server is full: it holds {most} viewers",
                                        {{"most", protocol::max_viewers}}));
  const bool wants_seat = hello.role == protocol::Role::student && (!teacher || hello.seat != 0);
  auto place =
      wants_seat ? find_seat(rooms_, room_name, hello.seat) : Place{room_name.empty() ? "1" : room_name};
  if (!place || find_room(place->room) != nullptr) return place;
  const bool student_names_it = !room_name.empty() && !teacher;
  return (student_names_it ? check_new_room(rooms_, digest(hello.token)) : make_way_for_room(rooms_))
      .map([&] { return *place; });
}

Participant& RoomRegistry::add(Participant::Identity identity, const std::string& scene, Room& room,
                               int seat) {
  identity.id = protocol::ViewerId{++last_id_};
  auto& participant = participants_.try_emplace(identity.token_digest, identity, scene).first->second;
  room.add(participant, seat);
  return participant;
}

Room* RoomRegistry::find_room(std::string_view name) {
  const auto found = rooms_.find(protocol::room_key(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

std::vector<Room*> RoomRegistry::rooms_and_template() {
  std::vector<Room*> all{&template_room_};
  for (auto& [key, room] : rooms_) all.push_back(&room);
  return all;
}

Room& RoomRegistry::make_room(const store::Room& record, Instant now) {
  auto& room =
      rooms_.try_emplace(protocol::room_key(record.name), record.name, class_state_, factory_, serials_, now)
          .first->second;
  apply_record(record, room);
  room.set_leader(template_room_.leader());
  next_expiry_ = std::min(next_expiry_, now + protocol::empty_room_time);
  return room;
}

Room& RoomRegistry::find_or_make_room(const std::string& name, const std::string& maker, Instant now) {
  if (auto* room = find_room(name)) return *room;
  auto record = record_of(template_room_);
  record.name = name;
  record.maker = maker;
  return make_room(record, now);
}

void RoomRegistry::restore(const store::Room& saved, Instant now) {
  if (saved.name.empty()) {
    template_room_.start_lesson();
    return apply_record(saved, template_room_);
  }
  auto& room = make_room(saved, now);
  for (const auto& seat : saved.seats) {
    if (seat.number == 0 || room.free_seat(seat.number) == 0 || participants_.contains(seat.token_digest))
      continue;
    const auto scene = factory_.library().resolve(seat.scene).value_or(room.first_scene());
    add({.token_digest = seat.token_digest, .name = seat.name}, scene, room, seat.number).lost_at = now;
    next_expiry_ = std::min(next_expiry_, now + protocol::seat_keeping_time);
  }
}

std::vector<Participant*> RoomRegistry::everyone() {
  std::vector<Participant*> all;
  all.reserve(participants_.size());
  for (auto& [key, participant] : participants_) all.push_back(&participant);
  std::ranges::sort(all, {}, &Participant::id);
  return all;
}

Verdict<> RoomRegistry::move(Participant& participant, const std::string& room_name, Instant now) {
  const auto* existing = find_room(room_name);
  const bool has_seat = participant.seat() != 0;
  if (existing == &participant.room() && has_seat) return {};
  if (existing == nullptr) {
    if (auto made = make_way_for_room(rooms_); !made) return made;
  }
  const bool wants_seat = has_seat || (!participant.is_teacher() && !participant.is_commander());
  const int seat = wants_seat ? find_seat(rooms_, room_name, 0).value().seat : 0;
  if (seat == 0 && has_seat)
    return deny(Reason::seat_taken,
                say("room-full", "room {room} has no free seat", {{"room", Insert::quoted(room_name)}}));

  leave_room(participant, now);
  find_or_make_room(room_name, {}, now).add(participant, seat);
  return {};
}

void RoomRegistry::leave_room(Participant& participant, Instant now) {
  participant.room().remove(participant, now);
  next_expiry_ = std::min(next_expiry_, now + protocol::empty_room_time);
}

Participant* RoomRegistry::holder_of(ByteView token) {
  const auto found = participants_.find(digest(token));
  return found == participants_.end() ? nullptr : &found->second;
}

const Participant* RoomRegistry::unconfirmed_with(ByteView token) const {
  if (token.empty()) return nullptr;
  const auto found = std::ranges::find_if(participants_, [wanted = digest(token)](const auto& entry) {
    return entry.second.unconfirmed == wanted;
  });
  return found == participants_.end() ? nullptr : &found->second;
}

void RoomRegistry::remove(Participant& participant, Instant now) {
  spdlog::info("{} left room {}", quote(participant.name()), quote(participant.room().name()));
  leave_room(participant, now);
  for (auto* room : rooms_and_template()) {
    if (room->leader() == &participant) room->set_leader(nullptr);
  }
  participants_.erase(participants_.find(participant.token_digest()));
}

void RoomRegistry::leave(Participant& participant, Instant now) {
  tokens_.set_status(participant.token_digest(), TokenStatus::left);
  remove(participant, now);
}

void RoomRegistry::lose(Participant& participant, Instant now) {
  if (participant.is_teacher() && participant.seat() == 0)
    lost_holds_.emplace(now + protocol::seat_keeping_time, std::exchange(participant.history_hold, {}));
  if (participant.seat() == 0 || participant.unconfirmed) return remove(participant, now);
  spdlog::info("{} lost the connection; seat {} is kept", quote(participant.name()), participant.seat());
  participant.lost_at = now;
  next_expiry_ = std::min(next_expiry_, now + protocol::seat_keeping_time);
}

void RoomRegistry::expire(Instant now) {
  lost_holds_.erase(lost_holds_.begin(), lost_holds_.upper_bound(now));
  if (now < next_expiry_) return;
  next_expiry_ = Instant::max();
  const auto has_come = [&](Instant expiry) {
    if (expiry > now) next_expiry_ = std::min(next_expiry_, expiry);
    return expiry <= now;
  };
  for (auto next = participants_.begin(); next != participants_.end();) {
    auto& participant = (next++)->second;
    if (participant.presence() == nullptr && has_come(participant.lost_at + protocol::seat_keeping_time))
      remove(participant, now);
  }
  std::erase_if(rooms_, [&](const auto& entry) {
    return entry.second.members().empty() && has_come(entry.second.last_left() + protocol::empty_room_time);
  });
}

void RoomRegistry::remove_empty_rooms() {
  std::erase_if(rooms_, [](const auto& entry) { return entry.second.members().empty(); });
}

void RoomRegistry::reclaim_particles() {
  for (auto& [name, room] : rooms_) {
    if (factory_.free_particles() >= protocol::max_room_particles) return;
    if (room.members().empty()) room.give_up_particles();
  }
}

void RoomRegistry::report(protocol::Status& status) const {
  status.rooms = static_cast<std::uint32_t>(rooms_.size());
  status.particles = static_cast<std::uint32_t>(protocol::max_server_particles - factory_.free_particles());
  for (const auto& [name, room] : rooms_) {
    status.slowed_scenes += room.slowed_scenes();
    for (const auto* participant : room.members()) {
      if (participant->seat() != 0) ++status.seated;
      const auto carrier = participant->carrier();
      if (carrier == protocol::Carrier::tcp) ++status.viewers_tcp;
      if (carrier == protocol::Carrier::udp) ++status.viewers_udp;
      if (carrier == protocol::Carrier::web) ++status.viewers_web;
    }
  }
}

}  // namespace physroom::server
