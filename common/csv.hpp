#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace physroom {

/// With semicolons go decimal commas, as spreadsheets expect in much of the world.
enum class CsvStyle : std::uint8_t { commas, semicolons };

/// Builds CSV cell by cell, the same in any locale.
class Csv {
 public:
  explicit Csv(CsvStyle style = CsvStyle::commas) : style_(style) {}

  /// At full precision. With no value, the cell is empty.
  void number(std::optional<double> value);
  /// An apostrophe goes before whatever a spreadsheet would take for a formula, a date or another number.
  void text(std::string_view words);
  void end_row();

  const std::string& str() const { return text_; }

 private:
  void begin_cell();

  CsvStyle style_;
  std::string text_;
  bool is_in_row_ = false;
};

/// Writes a file that does not exist yet, with the byte order mark that Excel needs to read it as UTF-8.
Result<> save_csv(const std::string& path, std::string_view csv);

}  // namespace physroom
