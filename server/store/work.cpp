// The SQL that saves and loads the lessons' states, the rooms' unknowns and the students' work.

#include <sstream>

#include "common/number.hpp"
#include "server/store/database.hpp"

namespace physroom::store {
namespace {

// A question's name has no line break and no tab in it.
std::vector<std::string> lines_in(const std::string& text) {
  std::vector<std::string> lines;
  std::istringstream stream(text);
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines;
}

}  // namespace

Response read_response(Sql::Reader& row) {
  row.integer();
  return {row.bytes(),
          row.as<StudentId>(),
          row.bytes(),
          row.as<protocol::QuestionKind>(),
          row.bytes(),
          row.bytes(),
          row.bytes(),
          row.small(),
          static_cast<std::uint64_t>(row.integer()),
          row.as<Response::Grade>(),
          row.number().value_or(0),
          row.number(),
          row.number(),
          row.number(),
          row.bytes(),
          row.bytes(),
          row.integer()};
}

std::vector<LessonState> Database::lesson_states(ClassId class_id) {
  std::vector<LessonState> states;
  sql_.run(
      "SELECT lesson, held_at, shares_rows, revealed, questions FROM lessons WHERE class = ? ORDER BY rowid",
      {stored(class_id)}, [&](Sql::Reader row) {
        auto& state = states.emplace_back(LessonState{row.bytes(), row.small(), row.flag()});
        for (auto& name : lines_in(row.bytes())) state.revealed.insert(std::move(name));
        for (const auto& line : lines_in(row.bytes())) {
          const auto tab = line.find('\t');
          state.questions.emplace_back(line.substr(0, tab), parse_number(line.substr(tab + 1)).value_or(0));
        }
      });
  return states;
}

void Database::load_lessons(ClassChanges& saved) {
  saved.lessons = lesson_states(saved.id);
  sql_.run(
      "SELECT lesson, room, scene, setting, value FROM draws WHERE class = ? ORDER BY rowid",
      {stored(saved.id)}, [&](Sql::Reader row) {
        saved.draws.push_back({row.bytes(), row.bytes(), row.bytes(), row.bytes(), row.number().value_or(0)});
      });
}

Usage Database::add_usage(const std::vector<ClassId>& classes, Usage usage) {
  if (sql_.is_blank()) return usage;
  for (const auto id : classes) {
    sql_.run(
        "SELECT lesson, scene FROM rows WHERE class = ?1 UNION SELECT lesson, '' FROM responses WHERE class "
        "= ?1",
        {stored(id)}, [&](Sql::Reader row) {
          usage.titles.insert(row.bytes());
          usage.scenes.insert(row.bytes());
        });
  }
  return usage;
}

Work Database::work_on(ClassId class_id, const std::string& lesson) {
  Work work;
  if (sql_.is_blank()) return work;
  sql_.run(
      "SELECT student, step, furthest, wants_help, notebook FROM progress WHERE class = ? AND lesson = ?",
      {stored(class_id), lesson}, [&](Sql::Reader row) {
        work.progress.push_back(
            {lesson, row.as<StudentId>(), row.small(), row.small(), row.flag(), row.bytes()});
      });
  sql_.run("SELECT * FROM responses WHERE class = ? AND lesson = ?", {stored(class_id), lesson},
           [&](Sql::Reader row) { work.responses.push_back(read_response(row)); });
  return work;
}

void Database::save_work(const ClassChanges& changes) {
  const auto id = stored(changes.id);
  for (const auto& each : changes.lessons) {
    std::string revealed;
    std::string questions;
    for (const auto& name : each.revealed) revealed += name + '\n';
    for (const auto& [name, points] : each.questions) questions += fmt::format("{}\t{}\n", name, points);
    sql_.run(
        "INSERT INTO lessons VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT (class, lesson) DO UPDATE SET held_at = ?3, shares_rows = ?4, revealed = ?5, questions "
        "= ?6",
        {id, each.lesson, std::int64_t{each.held_at}, std::int64_t{each.shares_rows}, revealed, questions});
  }
  for (const auto& each : changes.draws) {
    sql_.run("INSERT OR REPLACE INTO draws VALUES (?, ?, ?, ?, ?, ?)",
             {id, each.lesson, each.room, each.scene, each.setting, std::optional(each.value)});
  }
  for (const auto& each : changes.work.progress) {
    sql_.run("INSERT OR REPLACE INTO progress VALUES (?, ?, ?, ?, ?, ?, ?)",
             {id, each.lesson, stored(each.student), std::int64_t{each.step}, std::int64_t{each.furthest},
              std::int64_t{each.wants_help}, each.notebook});
  }
  for (const auto& each : changes.work.responses) {
    sql_.run("INSERT OR REPLACE INTO responses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
             {id, each.lesson, stored(each.student), each.question, stored(each.kind), each.room, each.answer,
              each.draft, std::int64_t{each.tries}, static_cast<std::int64_t>(each.key), stored(each.grade),
              std::optional(each.worth), each.mark, each.value, each.expected_number, each.unit,
              each.expected_choice, each.answered_at_s});
  }
}

// Where both of two merged students have answered a question, the answer of the one who is kept stands.
void Database::edit_work(const RowEdit& edit) {
  const auto class_id = stored(edit.class_id);
  const auto student = stored(edit.student);
  if (edit.kind == RowEdit::Kind::erase_class) {
    for (const char* erasure :
         {"DELETE FROM responses WHERE class = ?", "DELETE FROM progress WHERE class = ?",
          "DELETE FROM draws WHERE class = ?", "DELETE FROM lessons WHERE class = ?"})
      sql_.run(erasure, {class_id});
    return;
  }
  if (edit.kind == RowEdit::Kind::relabel) {
    if (edit.student == edit.new_student) return;
    // Of two answers to one question, the one with more points is kept, then one that was handed in, then the
    // later.
    sql_.run(
        "DELETE FROM responses AS kept WHERE class = ?1 AND student = ?3 AND EXISTS (SELECT 1 FROM responses "
        "AS other "
        "WHERE class = ?1 AND student = ?2 AND lesson = kept.lesson AND question = kept.question AND "
        "(coalesce(mark, worth * (grade = ?4)), mark IS NOT NULL, tries > 0, answered_at_s) > "
        "(coalesce(kept.mark, kept.worth * (kept.grade = ?4)), kept.mark IS NOT NULL, kept.tries > 0, "
        "kept.answered_at_s))",
        {class_id, student, stored(edit.new_student), static_cast<std::int64_t>(Response::Grade::right)});
    sql_.run(
        "UPDATE progress AS kept SET furthest = max(kept.furthest, other.furthest), "
        "notebook = iif(length(other.notebook) > length(kept.notebook), other.notebook, kept.notebook) "
        "FROM progress AS other WHERE kept.class = ?1 AND kept.student = ?3 AND "
        "other.class = ?1 AND other.student = ?2 AND other.lesson = kept.lesson",
        {class_id, student, stored(edit.new_student)});
    for (const char* change :
         {"UPDATE OR IGNORE responses SET student = ?3 WHERE class = ?1 AND student = ?2",
          "UPDATE OR IGNORE progress SET student = ?3 WHERE class = ?1 AND student = ?2"})
      sql_.run(change, {class_id, student, stored(edit.new_student)});
  }
  for (const char* erasure : {"DELETE FROM responses WHERE class = ? AND student = ?",
                              "DELETE FROM progress WHERE class = ? AND student = ?"})
    sql_.run(erasure, {class_id, student});
}

}  // namespace physroom::store
