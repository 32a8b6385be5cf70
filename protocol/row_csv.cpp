#include "protocol/row_csv.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace physroom::protocol {

RowCsv::RowCsv(CsvStyle style, std::string class_name, std::span<const std::string> columns)
    : csv_(style), class_name_(std::move(class_name)), cells_(columns.size()) {
  for (const auto* name : {"recorded_at", "class", "lesson", "room", "seat", "student", "scene"})
    csv_.literal(name);
  for (const auto& name : columns) csv_.text(name);
  csv_.literal("student_id");
  csv_.end_row();
}

void RowCsv::add(const Row& row) {
  csv_.literal(fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{row.recorded_at_s})));
  csv_.text(class_name_);
  csv_.text(row.lesson);
  csv_.text(row.room);
  csv_.number(row.seat == 0 ? std::nullopt : std::optional<double>(row.seat));
  csv_.text(row.student);
  csv_.text(row.scene);
  std::ranges::fill(cells_, nullptr);
  for (const auto& cell : row.cells) cells_[cell.column] = &cell;
  for (const auto* cell : cells_) {
    if (cell == nullptr || cell->text.empty()) {
      csv_.number(cell != nullptr ? std::optional(cell->value) : std::nullopt);
    } else {
      // A switch's value is a truth value, and not a name.
      cell->text == "true" || cell->text == "false" ? csv_.literal(cell->text) : csv_.text(cell->text);
    }
  }
  csv_.literal(row.student_id == StudentId{} ? ""
                                             : std::to_string(static_cast<std::uint32_t>(row.student_id)));
  csv_.end_row();
}

}  // namespace physroom::protocol
