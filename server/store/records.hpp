#pragma once

// What is kept under --data. Scenes and settings go by name, so that a later release can add its own.

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "protocol/lesson_file.hpp"

namespace physroom::store {

struct Cell {
  std::string column;
  /// A number has `value`, a choice has `text`, and a readout that was blank has neither.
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
  /// The room whose rows are wanted, or nothing for every room.
  std::optional<std::string> room;
  std::uint64_t after = 0;
  std::size_t most = 0;
};

/// A setting whose value or lock differs from the lesson's.
struct Setting {
  std::string scene;
  std::string name;
  double value = 0;
  /// A scenes::Access, as a number.
  int access = 0;
};

struct Seat {
  int number = 0;
  std::string token_digest;
  std::string name;
  std::string scene;
};

struct Room {
  /// Empty for the template room, from which new ones are copied.
  std::string name;
  std::string maker;
  std::string scene;
  bool frozen = false;
  std::vector<Setting> settings;
  std::vector<Seat> seats;
};

/// A token that this class has been given.
struct TokenRecord {
  std::string token_digest;
  /// A name that the teacher gave its student, which replaces the one that they type. Empty for none.
  std::string given_name;
  enum class Status : std::uint8_t {
    /// It lets its student in, even after a new code or with the door closed.
    admitted,
    /// Its student has said goodbye. It still identifies them, but they need the code to come back.
    left,
    kicked
  } status = Status::admitted;
};

struct ClassRecord {
  /// The current one is last.
  std::vector<std::string> classes;
  protocol::LessonFile lesson;
  bool door_closed = false;
  /// The text of the lesson that the server was last started with.
  std::string given_lesson;
};

/// All of the teacher's own scenes and lessons.
using ShelfFiles = std::vector<std::shared_ptr<const TextFile>>;

/// Everything that is saved but the rows or, unless `is_whole`, the part of it that has changed.
struct State {
  bool is_whole = false;
  std::int64_t saved_at_s = 0;
  std::optional<ClassRecord> class_record;
  std::optional<ShelfFiles> shelf;
  std::vector<std::string> gone_rooms;
  std::vector<Room> rooms;
  std::vector<std::string> gone_tokens;
  std::vector<TokenRecord> tokens;
};

}  // namespace physroom::store
