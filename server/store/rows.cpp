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

std::size_t Database::count_rows(const std::string& class_name) {
  return static_cast<std::size_t>(
      sql_.is_blank() ? 0 : sql_.integer("SELECT sum(row_count) FROM layouts WHERE class = ?", {class_name}));
}

std::uint64_t Database::row_before_newest(const std::string& class_name, std::size_t newest) {
  if (sql_.is_blank()) return 0;
  return sql_.integer("SELECT number FROM rows WHERE class = ? ORDER BY number DESC LIMIT 1 OFFSET ?",
                      {class_name, as_signed(newest)});
}

Database::Added Database::add_row(const Row& row) {
  if (has_row(row.key)) return Added::before;
  if (sql_.integer("SELECT count(*) FROM rows WHERE class = ? AND owner = ?",
                   {row.class_name, Blob{row.owner}}) >= as_signed(protocol::max_student_rows)) {
    return Added::student_is_full;
  }
  if (count_rows(row.class_name) >= protocol::max_class_rows) return Added::class_is_full;

  std::string columns;
  for (const auto& cell : row.cells) columns.append(cell.column) += '\n';
  const auto layout = find_or_add_layout(sql_, row.class_name, columns);
  const auto folded_room = protocol::room_key(row.room);
  const auto number =
      sql_.integer("INSERT INTO rows VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING number",
                   {as_signed(row.key), Blob{row.owner}, row.class_name, row.lesson, row.room, row.student,
                    std::int64_t{row.seat}, row.scene, row.recorded_at_s, folded_room, layout});
  std::int64_t place = 0;
  for (const auto& cell : row.cells) {
    sql_.run("INSERT INTO cells VALUES (?, ?, ?, ?, ?, ?)",
             {number, place++, cell.column, cell.value, cell.text, std::int64_t{cell.secret}});
  }
  return Added::now;
}

std::optional<std::string> Database::withdraw_row(std::uint64_t number, const std::string& class_name,
                                                  const std::optional<std::string>& owner) {
  std::optional<std::string> room;
  const auto digest = owner.value_or("");
  sql_.run("DELETE FROM rows WHERE number = ? AND class = ? AND (? OR owner = ?) RETURNING folded_room",
           {as_signed(number), class_name, std::int64_t{!owner}, Blob{digest}},
           [&](Sql::Reader row) { room = row.bytes(); });
  return room;
}

std::vector<Row> Database::rows(const RowQuery& query) {
  std::vector<Row> rows;
  if (sql_.is_blank()) return rows;
  const auto take = [&](Sql::Reader row) {
    rows.push_back({.number = static_cast<std::uint64_t>(row.integer()),
                    .key = static_cast<std::uint64_t>(row.integer()),
                    .owner = row.bytes(),
                    .class_name = row.bytes(),
                    .lesson = row.bytes(),
                    .room = row.bytes(),
                    .student = row.bytes(),
                    .seat = row.small(),
                    .scene = row.bytes(),
                    .recorded_at_s = row.integer()});
  };
  if (query.room) {
    const auto folded_room = protocol::room_key(*query.room);
    sql_.run("SELECT * FROM rows WHERE class = ? AND folded_room = ? AND number > ? ORDER BY number LIMIT ?",
             {query.class_name, folded_room, as_signed(query.after), as_signed(query.most)}, take);
  } else {
    sql_.run("SELECT * FROM rows WHERE class = ? AND number > ? ORDER BY number LIMIT ?",
             {query.class_name, as_signed(query.after), as_signed(query.most)}, take);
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
