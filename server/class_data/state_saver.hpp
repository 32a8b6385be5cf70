#pragma once

#include "server/auth/authenticator.hpp"
#include "server/lessons/shelf.hpp"
#include "server/rooms/room_registry.hpp"
#include "server/store/database_worker.hpp"

namespace physroom::server {

/// Gives the seconds since 1970, UTC.
using WallClock = std::function<std::int64_t()>;

/// Saves the shelf, the class, its rooms, its tokens and its join code as they change, and restores them at
/// the start. Rows are not its job: RowService stores those.
class StateSaver {
 public:
  /// What is saved and restored.
  struct Subjects {
    lessons::Shelf& shelf;
    ClassState& class_state;
    RoomRegistry& registry;
    TokenStore& tokens;
    const Authenticator& authenticator;
  };

  /// Restores what was saved, or throws if it cannot be read. A saved lesson is checked against the shelf.
  StateSaver(store::Storage storage, WallClock wall_clock, Subjects subjects, Instant now);

  /// Call it once, with the text of the lesson that --lesson names, if any. That should not be started if the
  /// rooms are in it already. Nor should it if the server is back from a short outage with the same --lesson,
  /// and the teacher had loaded another meanwhile.
  bool should_start(const std::optional<std::string>& given);

  /// Call it each tick. It runs the callbacks of finished database work, and saves changes when that is due.
  void poll(Instant now);
  /// Saves what has changed, at once.
  void save(const std::function<void(const Result<>&)>& done = {});
  /// Takes the outcome of any write. After a failure it reports the problem, and retries until a save works.
  void note_write(const Result<>& written);

  store::DatabaseWorker& database() { return database_; }
  std::int64_t unix_s() const { return wall_clock_(); }

 private:
  void restore(store::State saved, Instant now);
  store::State take_changes();

  WallClock wall_clock_;
  lessons::Shelf& shelf_;
  ClassState& class_state_;
  RoomRegistry& registry_;
  TokenStore& tokens_;
  const Authenticator& authenticator_;
  std::function<void(const std::string&)> keep_code_;

  std::string given_lesson_;
  bool was_down_for_long_ = false;
  /// The first save, and the one after a failure, write everything and not only the changes.
  bool needs_whole_ = true;
  int saves_under_way_ = 0;
  Instant next_save_;
  std::int64_t saved_at_s_ = 0;
  std::optional<std::string> saved_code_;
  std::uint32_t saved_class_revision_ = 0;
  std::uint32_t saved_shelf_edition_ = 0;
  std::map<std::string, Room::Version> saved_rooms_;  // by name
  store::DatabaseWorker database_;
};

}  // namespace physroom::server
