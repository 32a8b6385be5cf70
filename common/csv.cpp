#include "common/csv.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "common/number.hpp"
#include "common/spreadsheet.hpp"

namespace physroom {
namespace {

// Either separator calls for quotes, since a spreadsheet may split on both.
std::string cell_of(std::string_view words) {
  const std::string_view mark = words.find_first_of(",;\"\r\n") == std::string_view::npos ? "" : "\"";
  std::string cell(mark);
  if (spreadsheet_would_change(words)) cell += '\'';
  for (const char each : words) cell.append(each == '"' ? 2 : 1, each);
  return cell.append(mark);
}

}  // namespace

void Csv::literal(std::string_view value) {
  if (std::exchange(is_in_row_, true)) text_ += style_ == CsvStyle::commas ? ',' : ';';
  text_ += value;
}

void Csv::number(std::optional<double> value) {
  if (!value) return literal({});
  std::array<char, 32> digits{};
  auto* end = fmt::format_to(digits.data(), FMT_COMPILE("{}"), *value + 0.0);  // adding 0 turns -0 into 0
  if (style_ == CsvStyle::semicolons) std::replace(digits.data(), end, '.', ',');
  literal({digits.data(), end});
}

void Csv::text(const std::string& words) {
  constexpr std::size_t most_remembered = 4096;
  if (cells_.size() == most_remembered) cells_.clear();
  const auto [entry, is_new] = cells_.try_emplace(words);
  if (is_new) entry->second = cell_of(words);
  literal(entry->second);
}

void Csv::typed_number(const std::string& words) {
  const char point = style_ == CsvStyle::commas ? '.' : ',';
  auto plain = words;
  std::ranges::replace(plain, point, '.');
  double value = 0;
  const auto [end, error] = read_double(plain.data(), plain.data() + plain.size(), value);
  const bool is_plain = error == std::errc() && end == plain.data() + plain.size() &&
                        (point == '.' || words.find('.') == std::string::npos);
  is_plain ? literal(words) : text(words);
}

void Csv::end_row() {
  text_ += '\n';
  is_in_row_ = false;
}

Result<NewFile> create_csv_file(const std::string& path) {
  auto file = NewFile::create(path);
  if (file) file->append("\xEF\xBB\xBF");
  return file;
}

Result<> save_csv(const std::string& path, std::string_view csv) {
  return create_csv_file(path).and_then([&](NewFile file) {
    file.append(csv);
    return std::move(file).finish();
  });
}

}  // namespace physroom
