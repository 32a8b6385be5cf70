#pragma once

#include <optional>
#include <string>

#include "server/rooms/presence.hpp"
#include "server/snapshots/snapshot_history.hpp"

namespace physroom::server {

class Room;

/// Someone who has joined: a student, a spectator or a teacher. A seated student outlasts their connection.
/// What the room's roster shows of them is private, and each change to it raises the roster's revision.
class Participant {
 public:
  struct Identity {
    protocol::ViewerId id{};
    std::string token_digest;
    std::string name;
    protocol::Role role = protocol::Role::student;
    /// One of the two is 0, and for a student's commander both are.
    protocol::TeacherId teacher{};
    protocol::StudentId student{};
    std::string personal_code;
  };

  /// Add it to a room before anything else is called.
  Participant(Identity identity, std::string scene);
  Participant(const Participant&) = delete;
  Participant& operator=(const Participant&) = delete;

  protocol::ViewerId id() const { return identity_.id; }
  const std::string& token_digest() const { return identity_.token_digest; }
  /// For RoomRegistry alone, which finds participants by it.
  void set_token_digest(std::string digest) { identity_.token_digest = std::move(digest); }
  protocol::TeacherId teacher_id() const { return identity_.teacher; }
  bool is_teacher() const { return identity_.teacher != protocol::TeacherId{}; }
  protocol::StudentId student_id() const { return identity_.student; }
  bool is_student() const { return identity_.student != protocol::StudentId{}; }
  const std::string& personal_code() const { return identity_.personal_code; }
  /// For a merge.
  void become(const store::Student& student);
  /// Whether they are sent hidden settings, and the readouts that reveal them. Only a teacher can be.
  bool sees_hidden() const { return sees_hidden_; }
  /// They must have a connection, on which their scene is then described again.
  void show_hidden(bool shown);
  /// A program such as physroom-ctl, which changes settings but has no keys or camera.
  bool is_commander() const { return identity_.role == protocol::Role::commander; }

  const std::string& name() const { return identity_.name; }
  std::string_view folded_name() const { return folded_name_; }
  void rename(std::string name);
  std::uint32_t renames() const { return renames_; }

  Room& room() const { return *room_; }
  /// 0 for none.
  int seat() const { return seat_; }
  /// For Room::add() alone. The participant follows nobody there, and is sent all about the room afresh.
  void enter(Room& room, int seat, std::uint32_t& roster_revision);

  /// The name of the scene that they are watching.
  const std::string& scene() const { return scene_; }
  /// Changing scene lets go of their keys.
  void watch(const std::string& scene);
  /// Whose camera they have chosen to follow, or 0.
  protocol::ViewerId following() const { return following_; }
  void follow(protocol::ViewerId leader);

  /// Null while they have no connection.
  Presence* presence() { return presence_ ? &*presence_ : nullptr; }
  const Presence* presence() const { return presence_ ? &*presence_ : nullptr; }
  void connect(Presence presence);
  void disconnect();
  protocol::Carrier carrier() const;

  protocol::Camera camera;
  HistoryHold history_hold;
  /// The digest of the token in their Hello, kept until their first message shows that the Welcome, with the
  /// new token, has arrived.
  std::optional<std::string> unconfirmed;
  /// This is their student's first join, which is undone if it is never confirmed.
  bool is_first_join = false;
  /// For a student, as follow_steps() last found it.
  protocol::Progress progress;
  bool awaits_prediction() const { return progress.must_predict || !progress.awaited.empty(); }
  /// When they joined, or last did anything.
  Instant active_at;
  /// When their connection was lost.
  Instant lost_at;

 private:
  void mark_roster() { ++*roster_revision_; }

  Identity identity_;
  std::string folded_name_;
  std::uint32_t renames_ = 0;
  bool sees_hidden_ = false;
  Room* room_ = nullptr;
  std::uint32_t* roster_revision_ = nullptr;
  int seat_ = 0;
  std::string scene_;
  protocol::ViewerId following_{};
  std::optional<Presence> presence_;
};

}  // namespace physroom::server
