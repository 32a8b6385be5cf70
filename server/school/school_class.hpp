#pragma once

#include "server/rooms/room_registry.hpp"
#include "server/throttling/rate_limiter.hpp"
#include "server/worksheets/workbook.hpp"

namespace physroom::server {

using protocol::ClassId;
using protocol::TeacherId;

/// One class: its state, its students and their tokens, and its rooms. A class that is *asleep* has only the
/// records of its rooms, and so holds no scene and has no part in a tick.
class SchoolClass {
 public:
  /// It is asleep, and has no lesson until it is given one.
  SchoolClass(store::ClassChanges saved, const scenes::SceneLibrary& library, ServerPools& pools,
              const StorageStatus& storage);
  SchoolClass(const SchoolClass&) = delete;
  SchoolClass& operator=(const SchoolClass&) = delete;

  ClassId id() const { return state.id(); }
  const store::ClassRecord& record() const { return state.record(); }
  const scenes::SceneLibrary& library() const { return factory_.library(); }
  bool has_code(const std::string& digest) const { return digest == code_digest_; }
  void set_code(std::string code);
  /// Its students are the same students if it is reopened, but need the code.
  void archive();
  bool is_managed_by(TeacherId teacher) const {
    return teacher == TeacherId::administrator || teacher == record().owner;
  }
  bool is_taught_by(TeacherId teacher) const;

  bool is_awake() const { return registry_ != nullptr; }
  void wake(Instant now);
  /// Nobody may be in it.
  void sleep();
  /// It must be awake.
  RoomRegistry& registry() const { return *registry_; }
  /// Nobody, if it is asleep.
  std::vector<Participant*> everyone() const {
    return registry_ ? registry_->everyone() : std::vector<Participant*>();
  }

  /// Every room starts it afresh, in groups of its size. It must be awake.
  void start_lesson(lessons::Lesson lesson, TeacherId shelf, const scenes::SceneLibrary& library,
                    Instant now);
  Instant lesson_started_at() const { return lesson_started_at_; }
  /// For the same lesson, read again from another shelf or a changed one. The rooms keep their settings.
  void continue_lesson(lessons::Lesson lesson, TeacherId shelf, const scenes::SceneLibrary& library);
  /// Regroups the students if that is another size. It must be awake.
  void set_group_size(int size, Instant now);
  void shuffle(Instant now);
  /// Makes everyone fetch their table again.
  void renew_tables();
  /// The teachers, and the students of these rooms.
  void renew_tables(const std::set<Room*>& rooms);

  /// What has changed since the last call, or everything.
  store::ClassChanges take_changes(bool is_whole);

  ClassState state;
  TokenStore tokens;
  StudentRegister students;
  Workbook workbook;
  /// Holds wrong personal codes to one a second, whoever sends them.
  RateLimiter guess_limiter{1min};

 private:
  void take_room_changes(store::ClassChanges& changes);

  ServerPools& pools_;
  SceneFactory factory_;
  std::string code_digest_;
  Instant lesson_started_at_;
  std::unique_ptr<RoomRegistry> registry_;
  /// While it is asleep.
  std::vector<store::Room> room_records_;

  std::uint32_t saved_revision_ = 0;
  bool saves_all_rooms_ = false;
  std::map<std::string, Room::Version> saved_rooms_;  // by name
};

}  // namespace physroom::server
