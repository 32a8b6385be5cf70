// The SQL that reads a whole class as CSV, a little at a time.

#include <algorithm>
#include <sstream>

#include "server/store/database.hpp"

namespace physroom::store {

ClassExport Database::begin_export(ClassId class_id, const std::string& class_name, CsvStyle style) {
  std::vector<std::string> header;
  decltype(ClassExport::columns) columns;
  const auto add_layout = [&](Sql::Reader layout) {
    auto& places = columns[layout.integer()];
    std::istringstream names(layout.bytes());
    for (std::string name; std::getline(names, name);) {
      auto found = std::ranges::find(header, name);
      if (found == header.end()) found = header.insert(found, name);
      places.push_back(static_cast<std::uint16_t>(found - header.begin()));
    }
  };
  if (!sql_.is_blank())
    sql_.run("SELECT id, columns FROM layouts WHERE class = ? AND row_count > 0 ORDER BY id",
             {stored(class_id)}, add_layout);
  return {.database = lifetime_,
          .class_id = class_id,
          .csv = {style, class_name, header},
          .columns = std::move(columns),
          .last = static_cast<std::int64_t>(row_before_newest(class_id, 0))};
}

std::vector<std::string> Database::continue_export(ClassExport& progress) {
  constexpr std::int64_t most_rows = 128;
  constexpr std::size_t part_bytes = 48000;  // with one more row, it still fits a message
  if (progress.database.expired())
    throw SqlError("its file was mended meanwhile: export again", SqlError::Cause::circumstances);
  std::vector<std::string> parts;
  std::int64_t rows_read = 0;
  protocol::Row row;
  const auto write_row = [&](Sql::Reader found) {
    progress.after = found.integer();
    const auto& columns = progress.columns[found.integer()];
    row.recorded_at_s = found.integer();
    row.lesson = found.bytes();
    row.room = found.bytes();
    row.student = found.bytes();
    row.seat = static_cast<std::uint8_t>(found.small());
    row.scene = found.bytes();
    row.student_id = found.as<StudentId>();
    row.cells.clear();
    auto column = columns.begin();
    sql_.run("SELECT value, text FROM cells WHERE row = ? ORDER BY place", {progress.after},
             [&](Sql::Reader cell) {
               if (column == columns.end())
                 throw SqlError("a row has more cells than its layout", SqlError::Cause::damage);
               const auto value = cell.number();
               auto text = value ? std::string() : cell.bytes();
               if (value || !text.empty()) row.cells.push_back({*column, value.value_or(0), std::move(text)});
               ++column;
             });
    progress.csv.add(row);
    ++rows_read;
    if (progress.csv.size() >= part_bytes) parts.push_back(progress.csv.take());
  };
  if (!progress.is_done()) {
    sql_.run(
        "SELECT number, layout, recorded_at_s, lesson, room, student, seat, scene, student_id FROM rows "
        "WHERE class = ? AND number > ? AND number <= ? ORDER BY number LIMIT ?",
        {stored(progress.class_id), progress.after, progress.last, most_rows}, write_row);
  }
  progress.rows_written += static_cast<std::uint32_t>(rows_read);
  if (rows_read < most_rows) progress.after = progress.last;  // the last may have been withdrawn meanwhile
  if (progress.is_done()) parts.push_back(progress.csv.take());
  return parts;
}

}  // namespace physroom::store
