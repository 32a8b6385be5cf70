#pragma once

// What is kept under --data. Scenes and settings go by name, so that a later release can add its own.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "protocol/lesson_file.hpp"

namespace physroom::store {

struct Cell {
  std::string column;
  /// A choice has text, and a readout with no value has neither.
  std::optional<double> value;
  std::string text;
  /// It was hidden from students when it was recorded.
  bool secret = false;
};

struct Row {
  std::uint64_t number = 0;
  /// Chosen by the viewer, so that a retry can be recognised.
  std::uint64_t key = 0;
  /// The digest of the student's token.
  std::string owner;
  std::string class_name;
  std::string lesson;
  std::string room;
  std::string student;
  int seat = 0;
  std::string scene;
  std::int64_t recorded_at_s = 0;
  std::vector<Cell> cells;
};

struct RowQuery {
  std::string class_name;
  /// With none, every room.
  std::optional<std::string> room;
  std::uint64_t after = 0;
  std::size_t most = 0;
};

/// A setting that is not as the lesson has it.
struct Setting {
  std::string scene;
  std::string name;
  double value = 0;
  /// As in scenes::Access.
  int access = 0;
};

struct Seat {
  int number = 0;
  std::string token_digest;
  std::string name;
  std::string scene;
};

struct Room {
  /// Empty for the room that new ones are copied from.
  std::string name;
  std::string maker;
  std::string scene;
  bool frozen = false;
  std::vector<Setting> settings;
  std::vector<Seat> seats;
};

/// A token that this class has been given.
struct Pass {
  std::string token_digest;
  /// From the teacher, in place of whatever name its student gives.
  std::string given_name;
  enum class Standing : std::uint8_t {
    /// It lets its student in, whatever has become of the code or the door.
    in,
    /// After a goodbye it only says who they are.
    left,
    kicked
  } standing = Standing::in;
};

struct Course {
  /// The current one is last.
  std::vector<std::string> classes;
  protocol::LessonFile lesson;
  bool door_closed = false;
  /// The text of the lesson that the server was last started with.
  std::string given_lesson;
};

/// All but the rows, or the part of it that has changed.
struct State {
  bool is_whole = false;
  std::int64_t saved_at_s = 0;
  std::optional<Course> course;
  std::vector<std::string> gone_rooms;
  std::vector<Room> rooms;
  std::vector<std::string> gone_passes;
  std::vector<Pass> passes;
};

}  // namespace physroom::store
