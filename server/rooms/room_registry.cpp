#include "server/rooms/room_registry.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <set>

#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "server/auth/secrets.hpp"
#include "server/rooms/saved_room.hpp"

namespace physroom::server {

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

Participant& RoomRegistry::add(Participant::Identity identity, const std::string& scene, Room& room, int seat,
                               Instant now) {
  identity.id = protocol::ViewerId{++pools_.last_viewer};
  auto& participant = participants_.try_emplace(identity.token_digest, identity, scene).first->second;
  participant.active_at = now;
  room.add(participant, seat);
  ++pools_.viewers;
  if (participant.is_student() && student_count_++ == 0) {
    attended_since_ = now;
    next_expiry_ = std::min(next_expiry_, now + protocol::empty_room_time);
  }
  return participant;
}

// A node keeps its address in another map, so the connection still points at them.
void RoomRegistry::take_over(Participant& teacher, RoomRegistry& from, Instant now) {
  const std::string name = class_state_.is_individual() ? teachers_own_room : teacher.room().name();
  const bool has_place = find_room(name) != nullptr || make_way_for_room(rooms_, true);
  auto& room = has_place ? find_or_make_room(name, {}, now) : rooms_.begin()->second;
  const int seat = teacher.seat() != 0 ? room.free_seat(teacher.seat()) : 0;
  from.withdraw(teacher, now);
  participants_.insert(from.participants_.extract(teacher.token_digest()));
  teacher.history_hold = {};
  room.add(teacher, seat);
  teacher.watch(room.first_scene());
}

void RoomRegistry::change_token(Participant& participant, std::string token_digest) {
  auto node = participants_.extract(participant.token_digest());
  node.key() = token_digest;
  participant.set_token_digest(std::move(token_digest));
  participants_.insert(std::move(node));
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
      rooms_.try_emplace(protocol::room_key(record.name), record.name, class_state_, factory_, pools_, now)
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
  // The template has no unknowns of its own. One that the teacher has only revealed must still be this
  // room's.
  const auto& lesson = class_state_.lesson();
  for (auto& setting : record.settings) {
    const auto* setup = lesson.setup_for(setting.scene);
    if (setup == nullptr) continue;
    const auto unknown = std::ranges::find(setup->unknowns, setting.name, &lessons::Unknown::name);
    if (unknown != setup->unknowns.end() && setting.value == setup->settings.values[unknown->setting])
      setting.value = factory_.setup_for(lesson, setting.scene, 1, name)
                          .settings.value_or(setup->settings)
                          .values[unknown->setting];
  }
  return make_room(record, now);
}

void RoomRegistry::restore(const std::vector<store::Room>& saved, Instant now) {
  last_left_ = now;
  for (const auto& record : saved) {
    record.name.empty() ? apply_record(record, template_room_)
                        : restore_seats(record, make_room(record, now), now);
  }
}

void RoomRegistry::restore_seats(const store::Room& saved, Room& room, Instant now) {
  for (const auto& seat : saved.seats) {
    const auto token = tokens_.find(seat.token_digest);
    const auto* student = token ? students_.find(token->student) : nullptr;
    if (seat.number == 0 || room.free_seat(seat.number) == 0 || student == nullptr ||
        participant_of(student->id) != nullptr)
      continue;
    const auto scene = factory_.library().resolve(seat.scene).value_or(room.first_scene());
    add({.token_digest = seat.token_digest,
         .name = seat.name,
         .student = student->id,
         .personal_code = student->personal_code},
        scene, room, seat.number, now)
        .lost_at = now;
    next_expiry_ = std::min(next_expiry_, now + protocol::seat_keeping_time);
  }
}

std::size_t RoomRegistry::connected_students() const {
  return std::ranges::count_if(participants_, [](const auto& entry) {
    return !entry.second.is_teacher() && entry.second.presence() != nullptr;
  });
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
    if (auto made = make_way_for_room(rooms_, participant.is_teacher()); !made) return made;
  }
  const bool wants_seat = has_seat || (!participant.is_teacher() && !participant.is_commander());
  const int seat = wants_seat ? find_seat(rooms_, room_name, 0, protocol::seats_per_room).value().seat : 0;
  if (seat == 0 && has_seat) return tl::unexpected(room_is_full(room_name));
  leave_room(participant, now);
  find_or_make_room(room_name, {}, now).add(participant, seat);
  if (participant.is_student()) students_.edit(participant.student_id()).room = participant.room().name();
  return {};
}

// All leave first, so that each finds the seat of another free. The rooms that they left are then empty, and
// so can make way for new ones.
void RoomRegistry::reseat(const std::vector<std::pair<Participant*, std::string>>& rooms, Instant now) {
  for (const auto& [student, name] : rooms) leave_room(*student, now);
  for (const auto& [student, name] : rooms) {
    auto place = find_seat(rooms_, name, 0, protocol::seats_per_room).value();
    if (place.seat == 0) place = find_seat(rooms_, "", 0, protocol::seats_per_room).value();
    if (find_room(place.room) == nullptr) (void)make_way_for_room(rooms_);
    find_or_make_room(place.room, {}, now).add(*student, place.seat);
    students_.edit(student->student_id()).room = student->room().name();
  }
}

void RoomRegistry::leave_room(Participant& participant, Instant now) {
  participant.room().remove(participant, now);
  next_expiry_ = std::min(next_expiry_, now + protocol::empty_room_time);
}

Participant* RoomRegistry::holder_of(const std::string& token_digest) {
  const auto found = participants_.find(token_digest);
  return found == participants_.end() ? nullptr : &found->second;
}

Participant* RoomRegistry::participant_of(StudentId student) {
  if (student == StudentId{}) return nullptr;
  const auto found =
      std::ranges::find(participants_, student, [](const auto& entry) { return entry.second.student_id(); });
  return found == participants_.end() ? nullptr : &found->second;
}

const Participant* RoomRegistry::unconfirmed_with(ByteView token) const {
  if (token.empty()) return nullptr;
  const auto found = std::ranges::find_if(participants_, [wanted = digest(token)](const auto& entry) {
    return entry.second.unconfirmed == wanted;
  });
  return found == participants_.end() ? nullptr : &found->second;
}

void RoomRegistry::withdraw(Participant& participant, Instant now) {
  leave_room(participant, now);
  last_left_ = now;
  for (auto* room : rooms_and_template()) {
    if (room->leader() == &participant) room->set_leader(nullptr);
  }
}

// Someone who only watched, and gave no name, has nothing to come back to. Someone who never got
// their token must be able to choose their name again.
void RoomRegistry::forget_if_unknown(const Participant& participant, bool had_seat) {
  const auto* student = students_.find(participant.student_id());
  if (student == nullptr || student->has_recorded) return;
  const bool never_came = participant.is_first_join && participant.unconfirmed;
  if (never_came && student->is_listed) {
    students_.edit(student->id).has_joined = false;
  } else if (never_came || (student->name.empty() && !had_seat)) {
    students_.erase(student->id);
  }
}

void RoomRegistry::remove(Participant& participant, Instant now) {
  spdlog::info("{} left room {}", quote(participant.name()), quote(participant.room().name()));
  const bool had_seat = participant.seat() != 0;
  withdraw(participant, now);
  forget_if_unknown(participant, had_seat);
  --pools_.viewers;
  if (participant.is_student()) --student_count_;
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
  // A class is found as it was left, and so is a student's own apparatus.
  if (student_count_ == 0 || class_state_.is_individual()) return;
  std::erase_if(rooms_, [&](const auto& entry) {
    const auto& room = entry.second;
    return room.members().empty() &&
           has_come(std::max(room.last_left(), attended_since_) + protocol::empty_room_time);
  });
}

void RoomRegistry::reclaim_particles() {
  for (auto& [name, room] : rooms_) {
    if (pools_.scenes.particles.free >= protocol::max_room_particles) return;
    if (room.members().empty()) room.give_up_particles();
  }
}

void RoomRegistry::report(protocol::Status& status) const {
  status.rooms += static_cast<std::uint32_t>(rooms_.size());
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
