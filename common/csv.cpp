#include "common/csv.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

namespace physroom {
namespace {

bool would_be_changed(std::string_view words) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t exact_digits = 11;
  if (words.find_first_of("=+-@\t\r") == 0) return true;
  const auto has_only = [&](std::string_view allowed) {
    return words.find_first_not_of(allowed) == std::string_view::npos;
  };
  if (has_only(digits)) return words.size() > exact_digits || (words.size() > 1 && words[0] == '0');
  return has_only("0123456789.,:/-+%$() eE") && words.find_first_of(digits) != std::string_view::npos;
}

}  // namespace

void Csv::begin_cell() {
  if (std::exchange(is_in_row_, true)) text_ += style_ == CsvStyle::commas ? ',' : ';';
}

void Csv::number(std::optional<double> value) {
  begin_cell();
  if (!value) return;
  auto digits = fmt::format("{}", *value + 0.0);  // adding 0 turns -0 into 0
  if (style_ == CsvStyle::semicolons) std::ranges::replace(digits, '.', ',');
  text_ += digits;
}

// Either separator calls for quotes, since a spreadsheet may split on both.
void Csv::text(std::string_view words) {
  begin_cell();
  const std::string_view mark = words.find_first_of(",;\"\r\n") == std::string_view::npos ? "" : "\"";
  text_ += mark;
  if (would_be_changed(words)) text_ += '\'';
  for (const char each : words) text_.append(each == '"' ? 2 : 1, each);
  text_ += mark;
}

void Csv::end_row() {
  text_ += '\n';
  is_in_row_ = false;
}

Result<> save_csv(const std::string& path, std::string_view csv) {
  const auto bytes = "\xEF\xBB\xBF" + std::string(csv);
  auto* file = std::fopen(path.c_str(), "wbx");
  if (file == nullptr) return fail("cannot write {}: {}", path, std::strerror(errno));
  const bool is_whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  if (std::fclose(file) == 0 && is_whole) return {};
  auto problem = fail("cannot write {}: {}", path, std::strerror(errno));
  std::remove(path.c_str());
  return problem;
}

}  // namespace physroom
