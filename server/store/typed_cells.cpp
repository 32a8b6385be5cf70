// The SQL that puts a typed number into a row that is stored already.

#include <sstream>

#include "protocol/columns.hpp"
#include "server/store/database.hpp"
#include "server/store/layouts.hpp"

namespace physroom::store {
namespace {

/// Every such column is one more in the class's export.
bool has_place_for(Sql& sql, std::int64_t class_id, const std::string& column) {
  std::set<std::string> names{column};
  sql.run("SELECT columns FROM layouts WHERE class = ? AND row_count > 0", {class_id},
          [&](Sql::Reader layout) {
            std::istringstream lines(layout.bytes());
            for (std::string name; std::getline(lines, name);) {
              if (name.starts_with(protocol::typed_prefix)) names.insert(name);
            }
          });
  return names.size() <= protocol::max_typed_columns;
}

}  // namespace

// A cell that is cleared stays as a blank, so that the places have no gap.
Database::Typed Database::type_cell(std::uint64_t number, ClassId class_id, std::optional<StudentId> student,
                                    const Cell& cell) {
  const auto row = static_cast<std::int64_t>(number);
  Typed typed;
  sql_.run(
      "SELECT student_id, folded_room FROM rows WHERE number = ? AND class = ? AND (? OR student_id = ?)",
      {row, stored(class_id), std::int64_t{!student}, stored(student.value_or(StudentId{}))},
      [&](Sql::Reader found) {
        typed.row = Row{.student_id = found.as<StudentId>(), .room = found.bytes()};
      });
  if (!typed.row) return typed;
  if (sql_.integer("UPDATE cells SET value = ? WHERE row = ? AND name = ? AND place > "
                   "(SELECT max(place) FROM cells WHERE row = ?2 AND name = 'time_s') RETURNING 1",
                   {cell.value, row, cell.column}) != 0 ||
      !cell.value)
    return typed;

  const auto earlier =
      sql_.integer("SELECT count(*) FROM cells WHERE row = ? AND name GLOB 'typed_*'", {row});
  typed.is_full =
      std::cmp_greater_equal(earlier, protocol::max_typed_cells) ||
      !has_place_for(sql_, stored(class_id), cell.column) ||
      sql_.integer("SELECT count(*) FROM cells WHERE row = ? AND name = ?", {row, cell.column}) > 0;
  if (typed.is_full) return typed;
  sql_.run("INSERT INTO cells SELECT ?1, max(place) + 1, ?2, ?3, '', 0 FROM cells WHERE row = ?1",
           {row, cell.column, cell.value});
  sql_.run(
      "UPDATE layouts SET row_count = row_count - 1 WHERE id = (SELECT layout FROM rows WHERE number = ?)",
      {row});
  assign_layout(sql_, row, stored(class_id));
  return typed;
}

}  // namespace physroom::store
