#include "server/store/file/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "server/store/file/page_scan.hpp"
#include "server/store/layouts.hpp"
#include "server/store/migrations.hpp"

namespace physroom::store {
namespace {

/// A page does not say which table it is of, so a record is known by the types of its values.
struct TableShape {
  bool fits(const ScannedRecord& record) const {
    const auto has_type = [](const Sql::Value& value, const std::string& type) {
      const auto* real = std::get_if<std::optional<double>>(&value);
      if (type == "ROWID") return real != nullptr && !*real;
      if (std::holds_alternative<std::int64_t>(value)) return type == "INTEGER" || type == "REAL";
      return type == (real != nullptr ? "REAL" : std::holds_alternative<Blob>(value) ? "BLOB" : "TEXT");
    };
    return record.rowid.has_value() == has_rowid && std::ranges::equal(record.values, types, has_type);
  }

  std::string name;
  bool has_rowid = true;
  /// The column that is the rowid has the type ROWID, and no value in a record.
  std::vector<std::string> types;
  std::string insertion;
};

std::vector<TableShape> shapes_of(std::span<const Migration> steps) {
  Sql sql(":memory:");
  sql.transact([&] { create_tables(sql, steps); });
  std::vector<TableShape> shapes;
  sql.run("SELECT name, wr FROM pragma_table_list WHERE name NOT LIKE 'sqlite%'", {}, [&](Sql::Reader table) {
    const auto name = table.bytes();
    TableShape shape{.name = name, .has_rowid = !table.flag()};
    sql.run("SELECT type, pk FROM pragma_table_info(?)", {name}, [&](Sql::Reader column) {
      auto type = column.bytes();
      shape.types.push_back(shape.has_rowid && type == "INTEGER" && column.flag() ? "ROWID" : type);
    });
    shape.insertion = fmt::format("INSERT OR REPLACE INTO {} VALUES ({})", name,
                                  fmt::join(std::vector(shape.types.size(), '?'), ", "));
    shapes.push_back(std::move(shape));
  });
  return shapes;
}

// With the first page lost, it is the format whose tables fit the most records. A tie goes to the later.
std::size_t format_at(const std::filesystem::path& file) {
  const auto steps = migrations();
  if (const auto stated = scan_user_version(file); stated >= 1 && stated <= std::ssize(steps)) return stated;
  std::vector<std::vector<TableShape>> formats;
  for (std::size_t format = steps.size(); format > 0; --format)
    formats.push_back(shapes_of(steps.first(format)));
  std::vector<std::size_t> fitted(formats.size());
  scan_records(file, [&](const ScannedRecord& record) {
    for (std::size_t i = 0; i < formats.size(); ++i)
      fitted[i] += std::ranges::count_if(formats[i], [&](const auto& shape) { return shape.fits(record); });
  });
  const auto best = std::ranges::max_element(fitted);
  if (*best == 0)
    throw SqlError("it is not a database, and nothing in it can be read", SqlError::Cause::contents);
  return steps.size() - (best - fitted.begin());
}

// A row's own record and its cells are on different pages, so either shows that the other is lost. Its last
// measured cell is always its time.
Incident drop_strays(Sql& sql) {
  Incident incident{.kind = Incident::Kind::was_damaged};
  incident.lost_rows =
      sql.integer("SELECT count(DISTINCT row) FROM cells WHERE row NOT IN (SELECT number FROM rows)") +
      sql.integer("SELECT count(*) FROM rows WHERE NOT EXISTS (SELECT * FROM cells WHERE row = number)");
  sql.script(R"(
    DELETE FROM cells WHERE row NOT IN (SELECT number FROM rows);
    DELETE FROM rows WHERE NOT EXISTS (SELECT * FROM cells WHERE row = number))");
  incident.incomplete_rows = sql.integer(
      "SELECT count(*) FROM (SELECT 1 FROM cells GROUP BY row "
      "HAVING count(*) != max(place) + 1 OR sum(name = 'time_s') = 0)");
  return incident;
}

void rebuild_layouts(Sql& sql, bool has_class_ids) {
  sql.script("DELETE FROM layouts");
  sql.run("SELECT number, class FROM rows ORDER BY number", {}, [&](Sql::Reader row) {
    const auto number = row.integer();
    const auto of_class = row.bytes();
    assign_layout(sql, number, has_class_ids ? Sql::Value(std::int64_t{std::stoll(of_class)}) : of_class);
  });
}

// Whatever a surviving record refers to is made again, as well as it can be. A room keeps its locks in that
// way.
constexpr const char* old_referents = R"(
INSERT OR IGNORE INTO rooms SELECT room, x'', scene, 0 FROM settings UNION SELECT room, x'', scene, 0 FROM seats)";

constexpr const char* referents = R"(
INSERT OR IGNORE INTO rooms
  SELECT class, room, x'', scene, 0 FROM settings UNION SELECT class, room, x'', scene, 0 FROM seats;
INSERT OR IGNORE INTO students SELECT class, student_id, student, '', '', 0, 0, 1, 1 FROM rows WHERE student_id != 0;
INSERT OR IGNORE INTO classes (id, name)
  SELECT class, 'Recovered ' || class FROM (SELECT class FROM students UNION SELECT class FROM layouts);
UPDATE classes SET last_student = max(last_student, (SELECT coalesce(max(id), 0) FROM students WHERE class = classes.id));
UPDATE server SET last_class = max(last_class, (SELECT coalesce(max(id), 0) FROM classes)))";

constexpr const char* work_referents = R"(
DELETE FROM setups WHERE (class, room) NOT IN (SELECT class, name FROM rooms);
INSERT OR IGNORE INTO students SELECT class, student, 'Student ' || student, '', '', 0, 0, 1, 1 FROM responses)";

}  // namespace

Incident salvage(const std::filesystem::path& damaged, const std::filesystem::path& fresh,
                 std::int64_t known_rows) {
  const auto format = format_at(damaged);
  const auto steps = migrations().first(format);
  const auto shapes = shapes_of(steps);
  Incident incident;
  std::int64_t counted_rows = 0;
  Sql sql(fresh.string());
  sql.script("PRAGMA secure_delete = ON; PRAGMA foreign_keys = OFF; PRAGMA ignore_check_constraints = ON");
  sql.transact([&] {
    create_tables(sql, steps);
    scan_records(damaged, [&](ScannedRecord& record) {
      const auto shape = std::ranges::find_if(shapes, [&](const auto& each) { return each.fits(record); });
      if (shape == shapes.end()) return;
      if (shape->types[0] == "ROWID") record.values[0] = record.rowid.value_or(0);
      if (shape->name == "layouts") counted_rows += std::get<std::int64_t>(record.values.back());
      sql.run_with(shape->insertion.c_str(), record.values);
    });
    incident = drop_strays(sql);
    // A row may have lost both, as when the file is cut short.
    incident.lost_rows = std::max(
        incident.lost_rows, std::max(known_rows, counted_rows) - sql.integer("SELECT count(*) FROM rows"));
    if (format >= 2) rebuild_layouts(sql, format >= 4);
    if (format >= 5) sql.script(work_referents);
    sql.script(format >= 4 ? referents : old_referents);
  });
  return incident;
}

}  // namespace physroom::store
