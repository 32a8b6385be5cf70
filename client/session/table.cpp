#include "client/session/table.hpp"

#include <fmt/chrono.h>

#include <algorithm>

namespace physroom::session {

void Table::add(protocol::Rows page) {
  class_name = std::move(page.class_name);
  std::vector<std::uint16_t> places;
  places.reserve(page.columns.size());
  for (auto& name : page.columns) {
    auto found = std::ranges::find(columns, name);
    if (found == columns.end()) found = columns.insert(found, std::move(name));
    places.push_back(static_cast<std::uint16_t>(found - columns.begin()));
  }
  for (auto& row : page.rows) {
    for (auto& cell : row.cells) cell.column = places[cell.column];
    rows.push_back(std::make_shared<protocol::Row>(std::move(row)));
  }
}

std::vector<const protocol::Cell*> Table::cells_of(const protocol::Row& row) const {
  std::vector<const protocol::Cell*> cells(columns.size());
  for (const auto& cell : row.cells) cells[cell.column] = &cell;
  return cells;
}

std::string Table::csv(CsvStyle style) const {
  Csv csv(style);
  for (const auto* name : {"recorded_at", "class", "lesson", "room", "seat", "student", "scene"})
    csv.text(name);
  for (const auto& name : columns) csv.text(name);
  csv.end_row();
  for (const auto& row : rows) {
    csv.text(fmt::format("{:%FT%TZ}", fmt::gmtime(std::time_t{row->recorded_at_s})));
    csv.text(class_name);
    csv.text(row->lesson);
    csv.text(row->room);
    csv.number(row->seat == 0 ? std::nullopt : std::optional<double>(row->seat));
    csv.text(row->student);
    csv.text(row->scene);
    for (const auto* cell : cells_of(*row)) {
      cell != nullptr && cell->text.empty() ? csv.number(cell->value)
                                            : csv.text(cell != nullptr ? cell->text : "");
    }
    csv.end_row();
  }
  return csv.str();
}

}  // namespace physroom::session
