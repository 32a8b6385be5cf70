#include "server/store/work_export.hpp"

#include <fmt/chrono.h>

#include "common/number.hpp"

namespace physroom::store {
namespace {

std::vector<std::string> in_pieces(std::string_view text) {
  constexpr std::size_t part_bytes = 48000;
  std::vector<std::string> pieces;
  while (!text.empty()) {
    auto size = std::min(text.size(), part_bytes);
    while (size < text.size() && (text[size] & 0xC0) == 0x80) --size;  // not inside a character
    pieces.emplace_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return pieces;
}

}  // namespace

WorkExport::WorkExport(Database& database, ClassId class_id, std::string class_name,
                       const protocol::Export& wanted)
    : database_(database.lifetime()),
      class_id_(class_id),
      class_name_(std::move(class_name)),
      is_gradebook_(wanted.kind == protocol::ExportKind::gradebook),
      csv_(wanted.semicolons ? CsvStyle::semicolons : CsvStyle::commas),
      is_done_(database.sql().is_blank()) {
  std::vector<Column> answered;
  if (!is_done_) {
    database.sql().run(
        "SELECT lesson, question, max(worth) FROM responses WHERE class = ?1 AND ?2 IN ('', lesson) GROUP BY "
        "lesson, question",
        {stored(class_id), wanted.lesson},
        [&](Sql::Reader row) { answered.push_back({row.bytes(), row.bytes(), row.number().value_or(0)}); });
    for (const auto& state : database.lesson_states(class_id)) {
      if (state.lesson != wanted.lesson && std::ranges::count(answered, state.lesson, &Column::lesson) == 0)
        continue;
      for (const auto& [question, worth] : state.questions)
        columns_.push_back({state.lesson, question, worth});
    }
  }
  // A question that has been taken out of its lesson keeps its answers.
  for (const auto& each : answered) {
    if (column_of({.lesson = each.lesson, .question = each.question}) == columns_.size())
      columns_.push_back(each);
  }

  for (const auto* name : {"student_id", "student"}) csv_.literal(name);
  if (is_gradebook_) {
    for (const auto& each : columns_)
      csv_.text(wanted.lesson.empty() ? each.lesson + ": " + each.question : each.question);
    for (const auto* name : {"total", "out_of"}) csv_.literal(name);
  } else {
    for (const auto* name : {"room", "lesson", "question", "answer", "expected", "correct", "tries", "value",
                             "unit", "points", "out_of", "answered_at", "class"})
      csv_.literal(name);
  }
  csv_.end_row();
}

std::size_t WorkExport::column_of(const Response& response) const {
  return std::ranges::find_if(columns_,
                              [&](const Column& each) {
                                return each.question == response.question && each.lesson == response.lesson;
                              }) -
         columns_.begin();
}

std::vector<std::string> WorkExport::next(Database& database) {
  constexpr std::int64_t most_students = 4;
  if (database_.expired())
    throw SqlError("its file was mended meanwhile: export again", SqlError::Cause::circumstances);
  std::int64_t students = 0;
  const auto add_student = [&](Sql::Reader student) {
    ++students;
    after_ = student.integer();
    const auto name = student.bytes();
    std::map<std::size_t, Response> by_column;
    database.sql().run("SELECT * FROM responses WHERE class = ? AND student = ?", {stored(class_id_), after_},
                       [&](Sql::Reader row) {
                         auto response = read_response(row);
                         if (const auto column = column_of(response); column < columns_.size())
                           by_column[column] = std::move(response);
                       });
    std::vector<Response> responses(columns_.size());
    for (auto& [column, response] : by_column) responses[column] = std::move(response);
    if (name.empty() && by_column.empty()) return;
    is_gradebook_ ? add_marks(static_cast<StudentId>(after_), name, responses)
                  : add_answers(static_cast<StudentId>(after_), name, responses);
  };
  if (!is_done_)
    database.sql().run("SELECT id, name FROM students WHERE class = ? AND id > ? ORDER BY id LIMIT ?",
                       {stored(class_id_), after_, most_students}, add_student);
  is_done_ = students < most_students;
  return in_pieces(csv_.take());
}

void WorkExport::add_answers(StudentId student, const std::string& name,
                             const std::vector<Response>& responses) {
  for (const auto& each : responses) {
    if (each.written().empty() && !each.mark) continue;
    csv_.literal(std::to_string(stored(student)));
    for (const auto& text : {name, each.room, each.lesson, each.question}) csv_.text(text);
    each.value ? csv_.typed_number(each.written()) : csv_.text(each.written());
    each.expected_number ? csv_.number(each.expected_number) : csv_.text(each.expected_choice);
    const auto grade = each.final_grade();
    csv_.literal(grade == Response::Grade::none ? "" : grade == Response::Grade::right ? "1" : "0");
    csv_.number(each.tries);
    csv_.number(each.value);
    csv_.text(each.unit);
    csv_.number(each.points());
    csv_.number(each.worth);
    csv_.literal(fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{each.answered_at_s})));
    csv_.text(class_name_);
    csv_.end_row();
    ++rows_written_;
  }
}

void WorkExport::add_marks(StudentId student, const std::string& name,
                           const std::vector<Response>& responses) {
  double total = 0;
  double out_of = 0;
  csv_.literal(std::to_string(stored(student)));
  csv_.text(name);
  for (std::size_t i = 0; i < columns_.size(); ++i) {
    const auto points = responses[i].points();
    csv_.number(points);
    total += points.value_or(0);
    out_of += points ? responses[i].worth : columns_[i].worth;
  }
  csv_.number(without_rounding_noise(total));
  csv_.number(without_rounding_noise(out_of));
  csv_.end_row();
  ++rows_written_;
}

}  // namespace physroom::store
