// The SQL that stores, deletes and reads the rows that students record.

#include "protocol/limits.hpp"
#include "protocol/room_name.hpp"
#include "server/store/database.hpp"
#include "server/store/layouts.hpp"

namespace physroom::store {
namespace {

std::int64_t as_signed(std::uint64_t number) { return static_cast<std::int64_t>(number); }

}  // namespace

bool Database::has_row(std::uint64_t key) {
  return !sql_.is_blank() && sql_.integer("SELECT count(*) FROM rows WHERE key = ?", {as_signed(key)}) > 0;
}

std::size_t Database::count_rows(ClassId class_id) {
  return static_cast<std::size_t>(
      sql_.is_blank()
          ? 0
          : sql_.integer("SELECT sum(row_count) FROM layouts WHERE class = ?", {stored(class_id)}));
}

std::uint64_t Database::row_before_newest(ClassId class_id, std::size_t newest) {
  if (sql_.is_blank()) return 0;
  return sql_.integer("SELECT number FROM rows WHERE class = ? ORDER BY number DESC LIMIT 1 OFFSET ?",
                      {stored(class_id), as_signed(newest)});
}

Database::Added Database::add_row(const Row& row) {
  if (has_row(row.key)) return Added::before;
  if (row.student_id != StudentId{} &&
      sql_.integer("SELECT count(*) FROM rows WHERE class = ? AND student_id = ?",
                   {stored(row.class_id), stored(row.student_id)}) >= as_signed(protocol::max_student_rows)) {
    return Added::student_is_full;
  }
  if (count_rows(row.class_id) >= protocol::max_class_rows) return Added::class_is_full;
  insert_row(row, std::optional<double>());
  return Added::now;
}

/// A number of NULL is the next.
void Database::insert_row(const Row& row, const Sql::Value& number) {
  std::string columns;
  for (const auto& cell : row.cells) columns.append(cell.column) += '\n';
  const auto layout = find_or_add_layout(sql_, stored(row.class_id), columns);
  const auto folded_room = protocol::room_key(row.room);
  const auto inserted = sql_.integer(
      "INSERT INTO rows VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
      {number, as_signed(row.key), stored(row.class_id), stored(row.student_id), row.lesson, row.room,
       row.student, std::int64_t{row.seat}, row.scene, row.recorded_at_s, folded_room, layout});
  std::int64_t place = 0;
  for (const auto& cell : row.cells) {
    sql_.run("INSERT INTO cells VALUES (?, ?, ?, ?, ?, ?)",
             {inserted, place++, cell.column, cell.value, cell.text, std::int64_t{cell.secret}});
  }
}

// The pages that it takes are written even though they are freed again, as SQLite overwrites what is deleted.
void Database::probe() {
  constexpr std::size_t filler_bytes = 32768;
  Row row{.cells = {{.column = "probe", .text = std::string(filler_bytes, 'x')}}};
  while (has_row(row.key)) ++row.key;
  insert_row(row, std::int64_t{-1});
  sql_.script("DELETE FROM rows WHERE number = -1; DELETE FROM layouts WHERE class = 0");
}

std::optional<Row> Database::withdraw_row(std::uint64_t number, ClassId class_id,
                                          std::optional<StudentId> student) {
  std::optional<Row> withdrawn;
  sql_.run(
      "DELETE FROM rows WHERE number = ? AND class = ? AND (? OR student_id = ?) RETURNING student_id, "
      "folded_room",
      {as_signed(number), stored(class_id), std::int64_t{!student}, stored(student.value_or(StudentId{}))},
      [&](Sql::Reader row) { withdrawn = Row{.student_id = row.as<StudentId>(), .room = row.bytes()}; });
  return withdrawn;
}

void Database::apply(const RowEdit& edit) {
  const auto class_id = stored(edit.class_id);
  edit_work(edit);
  switch (edit.kind) {
    case RowEdit::Kind::relabel:
      return sql_.run("UPDATE rows SET student_id = ?, student = ? WHERE class = ? AND student_id = ?",
                      {stored(edit.new_student), edit.new_name, class_id, stored(edit.student)});
    case RowEdit::Kind::erase_student:
      sql_.run("DELETE FROM rows WHERE class = ? AND student_id = ?", {class_id, stored(edit.student)});
      break;
    case RowEdit::Kind::erase_class:
      for (const char* erasure : {"DELETE FROM rows WHERE class = ?", "DELETE FROM layouts WHERE class = ?",
                                  "DELETE FROM rooms WHERE class = ?", "DELETE FROM tokens WHERE class = ?",
                                  "DELETE FROM students WHERE class = ?",
                                  "DELETE FROM shares WHERE class = ?", "DELETE FROM classes WHERE id = ?"})
        sql_.run(erasure, {class_id});
  }
  sql_.run("UPDATE server SET needs_vacuum = 1");
}

std::vector<Row> Database::rows(const RowQuery& query) {
  std::vector<Row> rows;
  if (sql_.is_blank()) return rows;
  const auto take = [&](Sql::Reader row) {
    rows.push_back({.number = static_cast<std::uint64_t>(row.integer()),
                    .key = static_cast<std::uint64_t>(row.integer()),
                    .class_id = row.as<ClassId>(),
                    .student_id = row.as<StudentId>(),
                    .lesson = row.bytes(),
                    .room = row.bytes(),
                    .student = row.bytes(),
                    .seat = row.small(),
                    .scene = row.bytes(),
                    .recorded_at_s = row.integer()});
  };
  if (query.room || query.student) {
    // No room has an empty key, and no student the id -1.
    const auto folded_room = protocol::room_key(query.room.value_or(""));
    const auto lesson = query.lesson.value_or("");
    sql_.run(
        "SELECT * FROM rows WHERE class = ?1 AND folded_room = ?2 AND number > ?4 UNION "
        "SELECT * FROM rows WHERE ?6 AND class = ?1 AND lesson = ?7 AND number > ?4 UNION "
        "SELECT * FROM rows WHERE class = ?1 AND student_id = ?3 AND number > ?4 ORDER BY number LIMIT ?5",
        {stored(query.class_id), folded_room, query.student ? stored(*query.student) : -1,
         as_signed(query.after), as_signed(query.most), std::int64_t{query.lesson.has_value()}, lesson},
        take);
  } else {
    sql_.run("SELECT * FROM rows WHERE class = ? AND number > ? ORDER BY number LIMIT ?",
             {stored(query.class_id), as_signed(query.after), as_signed(query.most)}, take);
  }
  for (auto& row : rows) {
    sql_.run("SELECT name, value, text, secret FROM cells WHERE row = ? ORDER BY place",
             {as_signed(row.number)}, [&](Sql::Reader cell) {
               row.cells.push_back({cell.bytes(), cell.number(), cell.bytes(), cell.flag()});
             });
  }
  return rows;
}

}  // namespace physroom::store
