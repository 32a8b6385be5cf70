#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include <map>

#include "client/session/table.hpp"
#include "protocol/to_viewer.hpp"

namespace physroom::session {

/// What the server has said of the room. It is cheap enough to copy for each frame.
struct RoomState {
  protocol::ViewerId viewer{};
  int tick_rate_hz = 0;
  int server_revision = 0;
  std::vector<protocol::SceneEntry> scenes;
  protocol::Roster roster;
  std::shared_ptr<const protocol::Description> description;
  protocol::Values values;
  std::optional<protocol::Camera> followed_camera;
  protocol::Briefing briefing;
  /// Each is null until it has been asked for, and has all come.
  std::shared_ptr<const Table> table;
  std::shared_ptr<const protocol::ClassList> class_list;
  std::shared_ptr<const protocol::Columns> columns;
  /// The last page of each that has come.
  std::shared_ptr<const protocol::SchoolList> school_page;
  std::shared_ptr<const protocol::StudentList> student_page;
  std::shared_ptr<const protocol::ClassWork> work_page;
  std::shared_ptr<const protocol::ShelfPage> shelf_page;
  std::shared_ptr<const protocol::LessonNotes> notes;
  protocol::Issued last_issued;
  /// For a viewer that takes answers. The responses are by their questions' names.
  std::shared_ptr<const protocol::Worksheet> worksheet;
  std::shared_ptr<const std::map<std::string, protocol::Response>> responses;
  std::optional<protocol::Progress> progress;
  bool is_replay = false;

  /// Requests are answered in order, so all up to this one have been.
  std::uint32_t last_answered = 0;
  std::optional<protocol::Refusal> last_refusal;
  /// The last answer that said what it had done.
  protocol::Accepted last_report;
  std::size_t rows_waiting = 0;
  std::size_t rows_recorded = 0;
  /// Those that have been handed in and not confirmed.
  std::size_t answers_waiting = 0;

  /// Each is null if there is no such member.
  const protocol::Member* member(protocol::ViewerId id) const;
  const protocol::Member* me() const { return member(viewer); }
  const protocol::Member* occupant(int seat) const;

  /// 0 for none.
  int my_seat() const;
  bool is_teacher() const { return me() != nullptr && me()->teacher && !is_replay; }
  bool may_record() const { return (my_seat() != 0 && !is_replay) || is_teacher(); }

  /// Whether the server will accept a key or an action that belongs to this seat, or with 0 a shared one. It
  /// is only used to grey out controls and explain why: the server decides.
  bool may_use(int owner) const;
  /// The reason, when may_use() is false.
  std::string why_not(int owner) const;

  /// A setting's value, or nothing if it is hidden.
  std::optional<double> value(std::string_view setting) const;
  bool is_locked(std::string_view setting) const;
  /// Whether a key is worth showing. With -1, for no key, it is not.
  bool offers_key(int key) const;

  /// An empty one if the server has told of none.
  protocol::Response response_to(const std::string& question) const;
  void take(protocol::Response response);
};

/// How many of the rooms that an order would go to are in some state, such as frozen.
enum class Share : std::uint8_t { none, some, all };
/// `room` is one room's name, or empty for every room that has someone in it.
Share share_in_state(const protocol::ClassList& list, std::string_view room, bool protocol::Person::* state);

/// Each room's people, seats first. Rooms with numbers for names are in the order of those.
std::vector<std::vector<const protocol::Person*>> by_room(const protocol::ClassList& list);

}  // namespace physroom::session
