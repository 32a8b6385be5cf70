#pragma once

#include <unordered_map>

#include "server/rooms/passes.hpp"
#include "server/rooms/placement.hpp"

namespace physroom::rooms {

/// Everyone who has joined, and the rooms they are in.
class Registry {
 public:
  explicit Registry(Commons commons) : commons_(std::move(commons)), model_({}, {}, commons_) {}

  /// Finds a newcomer a room and a seat, or changes nothing.
  Verdict<Viewer*> enrol(const protocol::Hello& hello, bool teacher, ByteView token, Instant now);
  Viewer* holder_of(ByteView token);
  /// Someone who came with this old token, and may never have got the new one.
  const Viewer* unconfirmed_with(ByteView token) const;
  /// In the order of their numbers.
  std::vector<Viewer*> everyone();

  /// The room is made if need be. Someone with a seat needs one there too.
  Verdict<> move(Viewer& viewer, const std::string& room_name, Instant now);
  void remove(Viewer& viewer, Instant now);
  /// A goodbye frees the seat at once, and coming back takes the code and an open door.
  void leave(Viewer& viewer, Instant now);
  /// A lost connection keeps it for a while, unless the student may not have the token to come back with.
  void lose(Viewer& viewer, Instant now);
  /// Frees the seats and removes the rooms whose time is up.
  void expire(Instant now);
  /// Stops empty rooms' particles, if there are too few left for another room to start.
  void reclaim_particles();

  /// Brings back a room that was saved. Its seats are kept as if their connections had just been lost.
  void restore(const store::Room& saved, Instant now);

  void report(protocol::Status& status) const;

  Commons& commons() { return commons_; }
  Passes& passes() { return passes_; }
  Rooms& rooms() { return rooms_; }
  const Rooms& rooms() const { return rooms_; }
  /// Null if there is none.
  Room* find_room(std::string_view name);
  /// Nobody is ever in it. Orders for all rooms reach it too, and new rooms are copied from it.
  Room& model() { return model_; }
  /// The model comes first.
  std::vector<Room*> rooms_and_model();

 private:
  Room& make_room(const store::Room& like, Instant now);
  Room& find_or_make_room(const std::string& name, const std::string& maker, Instant now);
  Viewer& admit(Viewer viewer, Room& room);
  void leave_room(Viewer& viewer, Instant now);

  Commons commons_;
  Room model_;
  Rooms rooms_;
  std::unordered_map<std::string, Viewer> viewers_;  // by the token's digest
  Passes passes_;
  std::uint32_t last_id_ = 0;
  /// Nothing expires sooner.
  Instant next_expiry_ = Instant::max();
};

}  // namespace physroom::rooms
