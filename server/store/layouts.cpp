#include "server/store/layouts.hpp"

namespace physroom::store {

std::int64_t find_or_add_layout(Sql& sql, const Sql::Value& of_class, std::string_view columns) {
  const auto found =
      sql.integer("SELECT id FROM layouts WHERE class = ? AND columns = ?", {of_class, columns});
  if (found != 0) return found;
  return sql.integer("INSERT INTO layouts VALUES (NULL, ?, ?, 0) RETURNING id", {of_class, columns});
}

void assign_layout(Sql& sql, std::int64_t row, const Sql::Value& of_class) {
  std::string columns;
  sql.run("SELECT name FROM cells WHERE row = ? ORDER BY place", {row},
          [&](Sql::Reader cell) { columns.append(cell.bytes()) += '\n'; });
  const auto layout = find_or_add_layout(sql, of_class, columns);
  sql.run("UPDATE rows SET layout = ? WHERE number = ?", {layout, row});
  sql.run("UPDATE layouts SET row_count = row_count + 1 WHERE id = ?", {layout});
}

}  // namespace physroom::store
