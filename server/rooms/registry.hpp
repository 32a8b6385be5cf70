#pragma once

#include <map>
#include <unordered_map>

#include "server/rooms/room.hpp"
#include "server/rooms/verdict.hpp"

namespace physroom::rooms {

/// Everyone who has joined, and the rooms they are in.
class Registry {
 public:
  explicit Registry(Commons commons) : commons_(std::move(commons)) {}

  /// Finds a newcomer a room and a seat, or changes nothing.
  Verdict<Viewer*> enrol(const protocol::Hello& hello, bool teacher, ByteView token);
  Viewer* holder_of(ByteView token);
  /// Someone who came with this old token, and may never have got the new one.
  const Viewer* unconfirmed_with(ByteView token) const;

  /// Leaving frees the seat at once.
  void remove(Viewer& viewer, Instant now);
  /// A lost connection keeps it for a while, unless the student may not have the token to come back with.
  void lose(Viewer& viewer, Instant now);
  /// Frees the seats and removes the rooms whose time is up.
  void expire(Instant now);
  /// Stops empty rooms' particles, if there are too few left for another room to start.
  void reclaim_particles();

  void report(protocol::Status& status) const;

  Commons& commons() { return commons_; }
  std::map<std::string, Room>& rooms() { return rooms_; }
  const std::map<std::string, Room>& rooms() const { return rooms_; }

 private:
  struct Place {
    std::string room;
    int seat = 0;
  };

  Verdict<Place> find_place(const protocol::Hello& hello, const std::string& room, bool wants_seat) const;
  Verdict<> check_room_count() const;
  Verdict<> check_new_room(const std::string& maker) const;
  Verdict<> make_way_for_room();
  int free_seat(const std::string& room, int wanted) const;

  Commons commons_;
  std::map<std::string, Room> rooms_;                // by folded name
  std::unordered_map<std::string, Viewer> viewers_;  // by the token's digest
  std::uint32_t last_id_ = 0;
  /// Nothing expires sooner.
  Instant next_expiry_ = Instant::max();
};

}  // namespace physroom::rooms
