#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "common/new_file.hpp"

namespace physroom {

/// With semicolons go decimal commas, as spreadsheets expect in much of the world.
enum class CsvStyle : std::uint8_t { commas, semicolons };

/// Builds CSV cell by cell, the same in any locale.
class Csv {
 public:
  explicit Csv(CsvStyle style = CsvStyle::commas) : style_(style) {}

  /// At full precision. With no value, the cell is empty.
  void number(std::optional<double> value);
  /// An apostrophe goes before whatever a spreadsheet would take for something other than text.
  void text(const std::string& words);
  /// For a number that someone typed, with or without its unit. It stays exactly as it was typed, unless a
  /// spreadsheet could take it for a formula or a date.
  void typed_number(const std::string& words);
  /// For what is meant to be read as a date or a truth value. It must need no quotes.
  void literal(std::string_view value);
  void end_row();

  const std::string& str() const { return text_; }
  /// Gives what has been built so far, and goes on with nothing.
  std::string take() { return std::exchange(text_, {}); }

 private:
  CsvStyle style_;
  std::string text_;
  bool is_in_row_ = false;
  /// The cells of recent texts. Judging a text is slow, and a table repeats its names.
  std::unordered_map<std::string, std::string> cells_;
};

/// It begins with the byte order mark that Excel needs to read it as UTF-8.
Result<NewFile> create_csv_file(const std::string& path);

/// Writes a whole one.
Result<> save_csv(const std::string& path, std::string_view csv);

}  // namespace physroom
