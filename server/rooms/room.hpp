#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "server/rooms/station.hpp"
#include "server/rooms/viewer.hpp"

namespace physroom::rooms {

/// Five seats, any number of spectators, and one of every scene.
class Room {
 public:
  /// `maker` is the digest of the latest token of the student who named it, and is empty if none did.
  Room(std::string name, std::string maker, Commons& commons, Instant now = {});

  const std::string& name() const { return name_; }
  const std::string& maker() const { return maker_; }
  void set_maker(std::string maker) { maker_ = std::move(maker); }
  /// Differs whenever anything that is saved of a room does.
  using Version = std::pair<std::uint32_t, std::uint64_t>;
  Version version() const;
  std::span<Viewer* const> members() const { return members_; }
  const Viewer* member(protocol::ViewerId id) const;
  const Viewer* occupant(int seat) const { return seats_[seat - 1]; }

  /// `wanted` if it is free, or for 0 the lowest free seat. 0 if there is none.
  int free_seat(int wanted) const;

  void add(Viewer& viewer);
  void remove(Viewer& viewer, Instant now);
  Instant last_left() const { return last_left_; }

  /// Whether the viewer may use a key or an action that this seat owns, or with 0 a shared one.
  bool may_use(const Viewer& viewer, int owner) const;

  void watch(Viewer& viewer, std::size_t scene);
  /// A scene is made when it is first asked for.
  Station& station(std::size_t scene);
  /// Those that have been made.
  std::vector<Station*> stations() const;

  // For the teacher.

  void start_lesson();
  /// Takes everyone there, and those who come later and ask for no other.
  void send_to(std::size_t scene);
  std::size_t first_scene() const { return first_scene_; }
  void set_frozen(bool frozen);
  bool is_frozen() const { return is_frozen_; }
  /// Someone in any room, whose camera and scene the students here must follow, or null.
  void set_leader(const Viewer* leader);
  const Viewer* leader() const { return leader_; }
  bool leads(const Viewer& viewer) const {
    return leader_ != nullptr && leader_ != &viewer && !viewer.teacher;
  }
  /// Whom the viewer follows, by order or by choice, or null.
  const Viewer* followed_by(const Viewer& viewer) const {
    return leads(viewer) ? leader_ : member(viewer.following);
  }

  void step(double dt_s, Instant now);
  void give_up_particles();
  bool is_hungry() const;
  int slowed_scenes() const;

  void roster_changed() { ++roster_revision_; }
  std::uint32_t roster_revision() const { return roster_revision_; }
  protocol::Roster roster_for(const Viewer& reader) const;

  std::uint32_t briefing_revision() const { return briefing_revision_ + commons_.course.revision; }
  protocol::Briefing briefing_for(const Viewer& reader) const;

  void row_added() { ++table_.additions; }
  void table_changed() { table_.edition = commons_.new_serial(); }
  const protocol::TableNews& table_for(const Viewer& reader) const {
    return reader.teacher ? commons_.course.table : table_;
  }

 private:
  void bring_followers_along();
  void gather_hands(Instant now);
  void step_scenes(double dt_s, Instant now);

  std::string name_;
  std::string maker_;
  Commons& commons_;
  std::uint32_t serial_;
  std::vector<Viewer*> members_;  // in the order of their numbers
  std::array<Viewer*, protocol::seats_per_room> seats_{};
  std::vector<std::unique_ptr<Station>> stations_;
  std::uint32_t roster_revision_ = 0;
  Instant last_left_;

  std::size_t first_scene_ = 0;
  bool is_frozen_ = false;
  const Viewer* leader_ = nullptr;
  std::uint32_t briefing_revision_ = 0;
  protocol::TableNews table_;
};

}  // namespace physroom::rooms
