#pragma once

// A teacher's order, as the server works with it. On the wire every kind of order shares one table of fields.
// Here each kind has a type with only its own fields, and code that visits an Order must handle them all.

#include <variant>

#include "protocol/lesson_file.hpp"
#include "protocol/verdict.hpp"

namespace physroom::server::orders {

/// Whom an order is about: by number, or else by name, or with neither the teacher who gives it.
struct Subject {
  protocol::ViewerId number{};
  std::string name;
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
struct NewCode {};
struct SetDoor {
  bool closed = false;
};
/// An order that changes the shelf or the lesson. It may need the files that the teacher has uploaded.
struct ToShelf {
  enum class Verb : std::uint8_t { load_lesson, load_shelved_lesson, shelve, unshelve };
  Verb verb = Verb::load_lesson;
  /// A lesson's file, or just the name of something on the shelf.
  protocol::LessonFile subject;
};
struct NewClass {
  std::string name;
};
struct StopServer {};

using Order = std::variant<ToRooms, Move, Rename, Kick, NewCode, SetDoor, ToShelf, NewClass, StopServer>;

/// Refuses a kind of order that this release does not know.
Verdict<Order> from_wire(const protocol::Order& order);

}  // namespace physroom::server::orders
