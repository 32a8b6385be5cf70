#pragma once

// A teacher's order, as the server works with it. On the wire every kind of order shares one table of fields.
// Here each kind has a type with only its own fields, and code that visits an Order must handle them all.

#include <variant>

#include "protocol/lesson_file.hpp"
#include "protocol/verdict.hpp"

namespace physroom::server::orders {

/// Whom an order is about: by their number in the roster, or else by a student's id, or else by name, or with
/// none of those the teacher who gives it.
struct Subject {
  protocol::ViewerId number{};
  std::string name;
  protocol::StudentId student{};
};

struct SetFrozen {
  bool frozen = false;
};
struct Restart {};
struct SendToScene {};
struct Follow {
  Subject leader;
};
struct Unfollow {};
struct SetValues {
  std::vector<protocol::Assignment> values;
};
struct ChangeAccess {
  enum class Verb : std::uint8_t { lock, unlock, hide, reveal };
  Verb verb = Verb::lock;
  /// A setting that comes with a value is also set to it. With no settings, any verb but `hide` is for all.
  std::vector<protocol::Assignment> settings;
};

/// An order to one room, or to all.
struct ToRooms {
  /// Empty for all.
  std::string room;
  /// Empty for the scene that the rooms start in, or with Restart for every scene.
  std::string scene;
  std::variant<SetFrozen, Restart, SendToScene, Follow, Unfollow, SetValues, ChangeAccess> action;
};

struct Move {
  Subject subject;
  std::string room;
};
struct Rename {
  Subject subject;
  std::string name;
};
struct Kick {
  Subject subject;
};
struct Merge {
  Subject subject;
  Subject kept;
};
struct DeleteStudent {
  Subject subject;
};
struct NewPersonalCode {
  Subject subject;
};
struct AddClassList {
  std::string text;
};
struct DropClassList {};
struct SetGroupSize {
  std::uint32_t size = 0;
};
struct Shuffle {};

/// An order about the students of the class that the teacher is in.
using ToStudents = std::variant<Move, Rename, Kick, Merge, DeleteStudent, NewPersonalCode, AddClassList,
                                DropClassList, SetGroupSize, Shuffle>;

struct NewCode {};
struct SetDoor {
  bool closed = false;
};
/// Archives the class, and begins another in its place.
struct NewClass {
  std::string name;
};
struct AddClass {
  std::string name;
};
struct EnterClass {};
struct RenameClass {
  std::string name;
};
struct SetArchived {
  bool archived = false;
};
struct DeleteClass {};
struct SetShared {
  std::string teacher;
  bool shared = false;
};

/// An order about one of the teacher's classes as a whole.
struct ToClass {
  /// 0 for the one that they are in.
  protocol::ClassId id{};
  std::variant<NewCode, SetDoor, NewClass, AddClass, EnterClass, RenameClass, SetArchived, DeleteClass,
               SetShared>
      action;
};

struct HoldAtStep {
  /// 0 lets the class run free.
  std::uint32_t step = 0;
};
struct GatherAtStep {
  std::uint32_t step = 0;
};
struct SetRevealed {
  /// Empty for all.
  std::string question;
  bool revealed = false;
};
struct Mark {
  Subject subject;
  std::string question;
  /// As it was typed. With none, the key's mark holds again.
  std::string points;
};
struct ShareRows {
  bool shared = false;
};
struct ClearHelp {
  Subject subject;
};

/// An order about the work on the present lesson of the class that the teacher is in.
using ToWorksheet = std::variant<HoldAtStep, GatherAtStep, SetRevealed, Mark, ShareRows, ClearHelp>;

struct ToTeachers {
  enum class Verb : std::uint8_t { add, remove, renew_key };
  Verb verb = Verb::add;
  std::string name;
};

/// An order that changes the shelf or the lesson. It may need the files that the teacher has uploaded.
struct ToShelf {
  enum class Verb : std::uint8_t { load_lesson, load_shelved_lesson, shelve, unshelve, preview };
  Verb verb = Verb::load_lesson;
  /// A lesson's file, or just the name of something on the shelf.
  protocol::LessonFile subject;
  /// It is refused if the shelf is no longer of this edition. With 0, any will do.
  std::uint32_t edition = 0;

  bool starts_lesson() const { return verb == Verb::load_lesson || verb == Verb::load_shelved_lesson; }
};
struct StopServer {};

using Order = std::variant<ToRooms, ToStudents, ToWorksheet, ToClass, ToTeachers, ToShelf, StopServer>;

/// What an order has done.
struct Outcome {
  Outcome(Message what = {}, std::optional<protocol::Issued> made = {})  // NOLINT(*-explicit-*)
      : text(std::move(what)), issued(std::move(made)) {}

  Message text;
  std::optional<protocol::Issued> issued;
};

/// A name that a teacher has typed for something, which may not be empty.
Verdict<std::string> check_new_name(const std::string& typed, const char* what);

/// Refuses a kind of order that this release does not know.
Verdict<Order> from_wire(const protocol::Order& order);

}  // namespace physroom::server::orders
