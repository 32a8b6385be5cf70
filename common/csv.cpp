#include "common/csv.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "common/spreadsheet.hpp"

#include "common/platform/files.hpp"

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

void Csv::end_row() {
  text_ += '\n';
  is_in_row_ = false;
}

void CsvFile::Discard::operator()(std::FILE* file) const {
  std::fclose(file);
  std::remove(path.c_str());
}

Result<CsvFile> CsvFile::create(const std::string& path) {
  auto* opened = create_new_file(path);
  if (opened == nullptr) return fail("cannot write {}: {}", path, std::strerror(errno));
  CsvFile file(opened, path);
  file.append("\xEF\xBB\xBF");
  return file;
}

void CsvFile::append(std::string_view csv) {
  if (error_ == 0 && std::fwrite(csv.data(), 1, csv.size(), file_.get()) != csv.size()) error_ = errno;
}

Result<> CsvFile::finish() && {
  if (std::fclose(file_.release()) != 0 && error_ == 0) error_ = errno;
  if (error_ == 0) return {};
  std::remove(path().c_str());
  return fail("cannot write {}: {}", path(), std::strerror(error_));
}

Result<> save_csv(const std::string& path, std::string_view csv) {
  return CsvFile::create(path).and_then([&](CsvFile file) {
    file.append(csv);
    return std::move(file).finish();
  });
}

}  // namespace physroom
