#pragma once

#include "server/rooms/gate.hpp"
#include "server/rooms/registry.hpp"
#include "server/store/clerk.hpp"

namespace physroom::rooms {

/// Seconds since 1970, UTC.
using Calendar = std::function<std::int64_t()>;

/// Keeps the saved state up with the registry's, and brings it back at the start.
class Keeper {
 public:
  /// Throws if what was saved cannot be read.
  Keeper(store::Storage storage, Calendar calendar, Registry& registry, const Gate& gate, Instant now);

  /// Tell it once of the lesson that the server was started with, if any. It gives that back, unless the
  /// rooms are in it already, or this is the same command again after a short outage and the teacher had
  /// moved on.
  std::optional<lessons::Lesson> lesson_to_start(std::optional<lessons::Lesson> given);

  /// Hands over what the disk has finished, and saves what has changed if it is time to.
  void attend(Instant now);
  /// Saves what has changed, at once.
  void save(const std::function<void(const Result<>&)>& done = {});
  /// Tell it how each write went. After a failure it keeps trying, and says why it has to.
  void note(const Result<>& written);

  store::Clerk& clerk() { return clerk_; }
  std::int64_t unix_s() const { return calendar_(); }

 private:
  void restore(store::State saved, Instant now);
  store::State take_changes();

  Calendar calendar_;
  Registry& registry_;
  const Gate& gate_;
  std::function<void(const std::string&)> keep_code_;

  std::string given_lesson_;
  bool was_down_for_long_ = false;
  bool needs_whole_ = true;
  int saves_under_way_ = 0;
  Instant next_look_;
  std::int64_t saved_at_s_ = 0;
  std::optional<std::string> saved_code_;
  std::uint32_t saved_course_ = 0;
  /// By name.
  std::map<std::string, Room::Version> saved_rooms_;
  store::Clerk clerk_;
};

}  // namespace physroom::rooms
