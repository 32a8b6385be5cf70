#pragma once

#include <map>
#include <memory>

#include "protocol/row_csv.hpp"

namespace physroom::store {

/// How far the export of a class has got.
struct ClassExport {
  std::weak_ptr<const void> database;
  protocol::ClassId class_id{};
  protocol::RowCsv csv;
  /// For each layout, the export's column for each of a row's cells.
  std::map<std::int64_t, std::vector<std::uint16_t>> columns;
  /// The rows with numbers above `after`, up to `last`, are still to come.
  std::int64_t after = 0;
  std::int64_t last = 0;
  std::uint32_t rows_written = 0;

  bool is_done() const { return after == last; }
};

}  // namespace physroom::store
