#pragma once

#include <unordered_map>

#include "server/auth/token_store.hpp"
#include "server/rooms/placement.hpp"
#include "server/students/student_register.hpp"

namespace physroom::server {

/// Owns one class's rooms and everyone who is in them, and moves people in and out of rooms.
class RoomRegistry {
 public:
  RoomRegistry(const ClassState& class_state, SceneFactory& factory, ServerPools& pools, TokenStore& tokens,
               StudentRegister& students)
      : class_state_(class_state), factory_(factory), pools_(pools), tokens_(tokens), students_(students) {}
  RoomRegistry(const RoomRegistry&) = delete;
  RoomRegistry& operator=(const RoomRegistry&) = delete;
  ~RoomRegistry() { pools_.viewers -= participants_.size(); }

  /// Puts someone new in a seat that is free, or with 0 in none. They are given their number.
  Participant& add(Participant::Identity identity, const std::string& scene, Room& room, int seat,
                   Instant now);
  /// Takes a teacher from another class, with their connection, into the room of the same name.
  void take_over(Participant& teacher, RoomRegistry& from, Instant now);
  /// They are known by this token from now on.
  void change_token(Participant& participant, std::string token_digest);

  /// Each is null if there is none.
  Participant* holder_of(const std::string& token_digest);
  Participant* participant_of(StudentId student);
  /// The participant who joined with this older token and may never have got the new one.
  const Participant* unconfirmed_with(ByteView token) const;
  /// The name, with a number after it if someone else in the class has it now: "Ben (2)".
  std::string distinct_name(const std::string& wanted, const Participant* bearer = nullptr) const;
  /// In the order of their numbers.
  std::vector<Participant*> everyone();
  std::size_t connected_students() const;

  /// Makes the room if need be. Someone who has a seat needs a free one there. A student comes back to that
  /// room.
  Verdict<> move(Participant& participant, const std::string& room_name, Instant now);
  /// Seats these students afresh, each in the room that is named for them, or if that is full in any.
  void reseat(const std::vector<std::pair<Participant*, std::string>>& rooms, Instant now);
  void remove(Participant& participant, Instant now);
  /// After a Goodbye. The seat is freed at once, and coming back takes the code and an open door.
  void leave(Participant& participant, Instant now);
  /// After a lost connection. The seat is kept for a while, if the student has a token to come back with.
  void lose(Participant& participant, Instant now);

  /// Frees the kept seats, and removes the empty rooms, whose time is up.
  void expire(Instant now);
  /// Whether nobody has been in the class for as long as an empty room lasts.
  bool is_deserted(Instant now) const {
    return participants_.empty() && now - last_left_ >= protocol::empty_room_time;
  }
  /// Takes back the particles of empty rooms, if there are too few left for another room to start.
  void reclaim_particles();
  /// Brings back the rooms that were saved. Their seats are kept as if their connections had just been lost.
  void restore(const std::vector<store::Room>& saved, Instant now);
  /// Adds to its counts.
  void report(protocol::Status& status) const;

  Rooms& rooms() { return rooms_; }
  const Rooms& rooms() const { return rooms_; }
  /// Null if there is none.
  Room* find_room(std::string_view name);
  Room& find_or_make_room(const std::string& name, const std::string& maker, Instant now);
  /// New rooms are copied from it. Nobody is ever in it, but orders for all rooms reach it too.
  Room& template_room() { return template_room_; }
  /// The template comes first.
  std::vector<Room*> rooms_and_template();

 private:
  Room& make_room(const store::Room& record, Instant now);
  void restore_seats(const store::Room& saved, Room& room, Instant now);
  void leave_room(Participant& participant, Instant now);
  /// Takes them out of their room, and out of the lead.
  void withdraw(Participant& participant, Instant now);
  void forget_if_unknown(const Participant& participant, bool had_seat);

  const ClassState& class_state_;
  SceneFactory& factory_;
  ServerPools& pools_;
  TokenStore& tokens_;
  StudentRegister& students_;
  Room template_room_{{}, class_state_, factory_, pools_};
  Rooms rooms_;
  std::unordered_map<std::string, Participant> participants_;  // by the token's digest
  /// Of teachers who lost the connection and have no seat to keep them here, by when each expires.
  std::multimap<Instant, HistoryHold> lost_holds_;
  /// No seat or room expires before this.
  Instant next_expiry_ = Instant::max();
  Instant last_left_;
  std::size_t student_count_ = 0;
  /// When a student last came to a class that had none in it.
  Instant attended_since_;
};

}  // namespace physroom::server
