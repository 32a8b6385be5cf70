#pragma once

// The plain form of schema/worksheet.fbs, which documents each field.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/bytes.hpp"
#include "protocol/school.hpp"

namespace physroom::protocol {

struct OpenStep {
  std::uint32_t request = 0;
  std::uint8_t step = 0;
  bool sets_up = false;
  bool operator==(const OpenStep&) const = default;
};

struct Respond {
  std::uint32_t request = 0;
  std::uint64_t key = 0;
  std::string lesson;
  std::string question;
  std::string text;
  bool is_draft = false;
  bool has_decimal_comma = false;
  bool operator==(const Respond&) const = default;
};

struct SaveNotebook {
  std::uint32_t request = 0;
  std::string lesson;
  std::string text;
  bool operator==(const SaveNotebook&) const = default;
};

struct AskForHelp {
  std::uint32_t request = 0;
  bool wanted = false;
  bool operator==(const AskForHelp&) const = default;
};

struct TypeCell {
  std::uint32_t request = 0;
  std::uint64_t row = 0;
  std::string name;
  std::string unit;
  std::string text;
  bool operator==(const TypeCell&) const = default;
};

struct ListWork {
  std::uint32_t request = 0;
  StudentId after{};
  std::string question;
  bool with_notebooks = false;
  bool operator==(const ListWork&) const = default;
};

struct ListShelf {
  std::uint32_t request = 0;
  std::uint32_t after = 0;
  bool operator==(const ListShelf&) const = default;
};

struct ReadNotes {
  std::uint32_t request = 0;
  std::string name;
  bool operator==(const ReadNotes&) const = default;
};

enum class Subject : std::uint8_t { formats, shelf_list, scene_file, lesson_file, usage, room, plan, lesson };

struct Inspect {
  std::uint32_t request = 0;
  Subject subject = Subject::formats;
  std::string name;
  bool operator==(const Inspect&) const = default;
};

enum class QuestionKind : std::uint8_t { text, choice, number, sketch };

struct SketchAxis {
  std::string column;
  std::string label;
  std::string unit;
  double low = 0;
  double high = 0;
  bool operator==(const SketchAxis&) const = default;
};

struct Question {
  std::string name;
  std::string ask;
  QuestionKind kind = QuestionKind::text;
  std::vector<std::string> choices;
  std::string unit;
  std::uint8_t tries = 0;
  double points = 0;
  bool before_run = false;
  bool has_key = false;
  std::optional<SketchAxis> x;
  std::optional<SketchAxis> y;
  bool operator==(const Question&) const = default;
};

struct Step {
  std::string title;
  std::string text;
  std::string scene;
  std::uint8_t setup = 0;
  std::vector<std::string> tools;
  std::vector<Question> questions;
  bool operator==(const Step&) const = default;
};

struct AddedColumn {
  std::string name;
  std::string unit;
  std::string formula;
  bool operator==(const AddedColumn&) const = default;
};

struct TableLayout {
  std::string scene;
  std::uint8_t step = 0;
  std::vector<std::string> shown;
  std::vector<AddedColumn> added;
  bool operator==(const TableLayout&) const = default;
};

struct Worksheet {
  std::string lesson;
  std::vector<Step> steps;
  std::vector<TableLayout> tables;
  std::uint8_t held_at = 0;
  bool shares_rows = false;
  bool operator==(const Worksheet&) const = default;
};

struct Notebook {
  std::string text;
  bool operator==(const Notebook&) const = default;
};

enum class AnswerState : std::uint8_t { none, drafted, handed_in, right, partly_right, wrong, out_of_tries };

struct Response {
  std::string question;
  AnswerState state = AnswerState::none;
  std::string answer;
  std::string draft;
  std::uint8_t tries = 0;
  bool is_closed = false;
  std::optional<double> points;
  bool is_revealed = false;
  std::string expected_choice;
  std::optional<double> expected_number;
  std::string explanation;
  bool operator==(const Response&) const = default;
};

struct Progress {
  StudentId student_id{};
  std::uint8_t step = 0;
  std::uint8_t furthest = 0;
  bool wants_help = false;
  std::uint8_t room_setup = 0;
  std::string setup_user;
  bool must_predict = false;
  std::string awaited;
  bool operator==(const Progress&) const = default;
};

struct WorkEntry {
  StudentId student_id{};
  std::string name;
  std::string room;
  std::string scene;
  bool present = false;
  std::uint8_t step = 0;
  std::uint8_t furthest = 0;
  bool wants_help = false;
  std::uint32_t idle_s = 0;
  Bytes states;
  double points = 0;
  std::optional<Response> response;
  std::optional<double> value;
  std::optional<double> off_by;
  std::string notebook;
  bool operator==(const WorkEntry&) const = default;
};

struct ClassWork {
  std::string lesson;
  StudentId last{};
  bool more = false;
  std::vector<WorkEntry> students;
  std::vector<std::string> revealed;
  bool keys_differ = false;
  bool operator==(const ClassWork&) const = default;
};

struct AnswerKey {
  std::string question;
  std::string ask;
  std::string answer;
  std::string explanation;
  bool operator==(const AnswerKey&) const = default;
};

struct LessonNotes {
  std::string title;
  std::string text;
  std::vector<AnswerKey> keys;
  bool operator==(const LessonNotes&) const = default;
};

}  // namespace physroom::protocol
