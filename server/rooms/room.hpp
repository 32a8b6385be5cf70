#pragma once

#include <array>
#include <map>
#include <span>
#include <vector>

#include "server/rooms/class_state.hpp"
#include "server/rooms/participant.hpp"
#include "server/rooms/scene_instance.hpp"

namespace physroom::server {

/// Five seats, any number of spectators, and an instance of each scene that someone has asked for.
class Room {
 public:
  using Scenes = std::map<std::string, SceneInstance, std::less<>>;

  /// Differs whenever anything that is saved of a room does.
  struct Version {
    std::uint32_t serial = 0;
    std::uint64_t changes = 0;
    std::size_t missing_scenes = 0;
    std::string first_scene;
    bool is_frozen = false;
    int setup = 1;
    bool operator==(const Version&) const = default;
  };

  Room(std::string name, const ClassState& class_state, SceneFactory& factory, ServerPools& pools,
       Instant now = {});
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  const std::string& name() const { return name_; }
  const ClassState& class_state() const { return class_state_; }
  /// The digest of the latest token of the student who named the room. Empty if no student did.
  const std::string& maker() const { return maker_; }
  void set_maker(std::string maker) { maker_ = std::move(maker); }
  Version version() const;

  // People.

  /// In the order of their numbers.
  std::span<Participant* const> members() const { return members_; }
  /// Each is null if there is none.
  const Participant* member(protocol::ViewerId id) const;
  const Participant* occupant(int seat) const { return seats_[seat - 1]; }
  /// `wanted` if it is free, or for 0 the lowest free seat. 0 if there is none.
  int free_seat(int wanted) const;
  int seats_taken() const;
  /// The seat must be free, or 0 for none.
  void add(Participant& participant, int seat);
  void remove(Participant& participant, Instant now);
  Instant last_left() const { return last_left_; }
  /// Whether the participant may use a key or an action that belongs to this seat, or with 0 a shared one.
  bool may_use(const Participant& participant, int owner) const;
  /// The seats whose students are here, but for the participant's own.
  scenes::Seats seats_of_others(const Participant& participant) const;

  // Scenes, by the names that the library has for them.

  const scenes::SceneLibrary& library() const { return factory_.library(); }
  /// A scene is made when it is first asked for.
  SceneInstance& scene(const std::string& name);
  /// Those that have been made.
  const Scenes& scenes() const { return scenes_; }
  /// See SceneInstance::change(). If it alters what is hidden, students also fetch their table again.
  Verdict<Message> change_scene(const std::string& name, const std::string& by,
                                const SceneInstance::Change& change);
  /// For the rows of any scene, even one that the library lacks.
  SceneInstance::SecretTest secret_test(const std::string& name);
  SavedSettings saved_settings() const;
  /// The settings of a scene that the library lacks are kept as they are, in case it comes back.
  void restore_settings(const SavedSettings& saved);
  /// For after the shelf has changed. A scene whose file was replaced is made again, with the settings that
  /// it had.
  void follow_library();
  /// An empty room is not stepped, unless a script has changed one of its scenes, and may come back to look.
  bool is_in_use() const { return !members_.empty() || is_scripted_; }
  void mark_scripted() { is_scripted_ = true; }
  void step(double dt_s, CpuBudget& budget, Instant now);
  /// Asks the processor to fetch what step() and the broadcast will read first. With hundreds of rooms none
  /// of it is still in the cache from the last tick.
  void prefetch() const;
  void give_up_particles();
  bool is_costly() const;
  int slowed_scenes() const;

  // The lesson's steps.

  /// The step that the apparatus is set up for.
  int setup() const { return setup_; }
  /// For a Step::setup. It takes everyone to that step's scene, which starts afresh.
  void set_up(int step);
  /// The values that the step's scene has here, or would have if it were set up for that step.
  std::vector<double> values_in(const protocol::Step& step);
  /// What a row that is recorded here now is labelled with.
  SnapshotHistory::Place place() const;

  // The teacher's orders.

  /// Puts every scene to the start of the class's lesson, and sends everyone to the lesson's first scene.
  void start_lesson();
  /// Takes everyone to the scene. Those who join later start there, unless they ask for another.
  void send_to(const std::string& scene);
  const std::string& first_scene() const { return first_scene_; }
  void set_frozen(bool frozen);
  bool is_frozen() const { return is_frozen_; }
  /// Someone in any room, whose camera and scene the students here must follow, or null.
  void set_leader(const Participant* leader);
  const Participant* leader() const { return leader_; }
  bool must_follow_leader(const Participant& participant) const {
    return leader_ != nullptr && leader_ != &participant && !participant.is_teacher();
  }
  /// Whom the participant follows, by order or by choice, or null.
  const Participant* followed_by(const Participant& participant) const {
    return must_follow_leader(participant) ? leader_ : member(participant.following());
  }

  // What viewers are told, and the versions that say when to tell them again.

  std::uint32_t roster_revision() const { return roster_revision_; }
  protocol::Roster roster_for(const Participant& reader) const;
  BriefingVersion briefing_version() const;
  protocol::Briefing briefing_for(const Participant& reader) const;
  const protocol::TableNews& table_for(const Participant& reader) const {
    return reader.is_teacher() || class_state_.lesson_state().shares_rows ? class_state_.table() : table_;
  }
  void row_added() { ++table_.additions; }
  /// A new edition makes viewers fetch the whole table again. No two rooms share one, as viewers can be
  /// moved.
  void renew_table() { table_.edition = ++pools_.last_serial; }

 private:
  /// Those whose files the library no longer has. Gives their settings.
  SavedSettings drop_outdated_scenes();
  RoomSetup setup_of(const std::string& scene, int step) {
    return factory_.setup_for(class_state_.lesson(), scene, step, name_);
  }
  void bring_followers_along();
  void gather_inputs(Instant now);

  std::string name_;
  std::string maker_;
  const ClassState& class_state_;
  SceneFactory& factory_;
  ServerPools& pools_;
  std::uint32_t serial_;

  std::vector<Participant*> members_;
  std::array<Participant*, protocol::seats_per_room> seats_{};
  std::uint32_t roster_revision_ = 0;
  Instant last_left_;

  Scenes scenes_;
  std::map<std::string, SavedSettings> missing_scenes_;  // by name
  std::string first_scene_;
  int setup_ = 1;
  bool is_frozen_ = false;
  bool is_scripted_ = false;
  const Participant* leader_ = nullptr;
  protocol::TableNews table_;
};

}  // namespace physroom::server
