#pragma once

// What is kept of a class's lessons and of its students' work on them. A lesson goes by its title.

#include <set>

#include "protocol/worksheet.hpp"

namespace physroom::store {

/// The value of one of a room's unknowns. It outlasts the room.
struct Draw {
  std::string lesson;
  /// The room's key.
  std::string room;
  std::string scene;
  std::string setting;
  double value = 0;
};

/// How the teacher has left one lesson.
struct LessonState {
  std::string lesson;
  /// 0 while students go at their own pace.
  int held_at = 0;
  bool shares_rows = false;
  std::set<std::string> revealed;
  /// Each question's name and points, for the gradebook of a lesson whose file may be gone.
  std::vector<std::pair<std::string, double>> questions;
};

struct Progress {
  std::string lesson;
  protocol::StudentId student{};
  int step = 1;
  int furthest = 1;
  bool wants_help = false;
  std::string notebook;
};

/// It holds all that its marking needed, so it keeps its meaning if the lesson is edited.
struct Response {
  enum class Grade : std::uint8_t { none, right, wrong };

  /// Nothing until it has been handed in, or for free text marked. One that has no key earns its points by
  /// being made, as a prediction should.
  std::optional<double> points() const {
    if (mark || tries == 0 || kind == protocol::QuestionKind::text) return mark;
    return grade == Grade::wrong ? 0 : worth;
  }
  /// The teacher's mark overrules the key.
  Grade final_grade() const { return !mark ? grade : *mark >= worth ? Grade::right : Grade::wrong; }
  /// Free text that was never handed in still counts as written.
  const std::string& written() const {
    return tries == 0 && kind == protocol::QuestionKind::text ? draft : answer;
  }

  std::string lesson;
  protocol::StudentId student{};
  std::string question;
  protocol::QuestionKind kind = protocol::QuestionKind::text;
  std::string room;
  std::string answer;
  std::string draft;
  int tries = 0;
  /// That of the last try, so that it is not counted again.
  std::uint64_t key = 0;
  Grade grade = Grade::none;
  double worth = 0;
  std::optional<double> mark;
  /// For a number. Both are in `unit`.
  std::optional<double> value;
  std::optional<double> expected_number;
  std::string unit;
  std::string expected_choice;
  std::int64_t answered_at_s = 0;
};

/// The work on one lesson, or what has changed of the work on any.
struct Work {
  std::vector<Progress> progress;
  std::vector<Response> responses;
};

}  // namespace physroom::store
