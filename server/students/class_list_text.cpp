#include "server/students/class_list_text.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "common/text.hpp"
#include "protocol/limits.hpp"

namespace physroom::server {
namespace {

struct ListLine {
  int number = 0;
  std::vector<std::string> cells;
};

/// Quotes are as in CSV. Lines with nothing in them are left out.
std::vector<ListLine> split_cells(std::string_view text, char separator) {
  std::vector<ListLine> lines{{1, {""}}};
  int number = 1;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char each = text[at];
    const auto is_next = [&](char wanted) { return at + 1 < text.size() && text[at + 1] == wanted; };
    const bool ends_line = each == '\n' || (each == '\r' && !is_next('\n'));
    auto& cell = lines.back().cells.back();
    number += ends_line ? 1 : 0;
    if (each == '"' && is_quoted && is_next('"')) {
      cell += text[++at];
    } else if (each == '"' &&
               (is_quoted || (trim(cell).empty() && text.find('"', at + 1) != std::string::npos))) {
      is_quoted = !is_quoted;
    } else if (ends_line && !is_quoted) {
      lines.push_back({number, {""}});
    } else if (each == separator && !is_quoted) {
      lines.back().cells.emplace_back();
    } else {
      cell += each == '\r' || each == '\n' ? ' ' : each;
    }
  }
  for (auto& line : lines) {
    for (auto& cell : line.cells) cell = std::string(trim(cell));
  }
  std::erase_if(lines,
                [](const ListLine& line) { return std::ranges::all_of(line.cells, &std::string::empty); });
  return lines;
}

enum NamePart : std::uint8_t { given_name, family_name, whole_name, no_name };

NamePart part_under(std::string_view heading) {
  // In English, German, Spanish and French, with no spaces.
  constexpr std::array<std::string_view, no_name> headings{
      " firstname first givenname forename vorname nombre prénom ",
      " lastname last surname familyname nachname familienname apellido apellidos nom ",
      " name names fullname displayname student students studentname pupil pupils pupilname schüler "
      "schülerin "
      "alumno alumna alumnos estudiante nombrecompleto élève lastnamefirstname namevorname "};
  std::string letters;
  for (const auto& token : tokens_of(heading))
    letters += token.kind == Token::letters ? fold(token.text) : "";
  const auto is_under = [&](std::string_view words) {
    return words.find(" " + letters + " ") != std::string::npos;
  };
  return static_cast<NamePart>(std::ranges::find_if(headings, is_under) - headings.begin());
}

/// Empty if the line is no header. Beside a column of given names, "Name" is the family's.
std::vector<std::size_t> columns_under(const ListLine& header) {
  std::array<std::optional<std::size_t>, no_name + 1> column_of;
  for (std::size_t i = header.cells.size(); i-- > 0;) column_of[part_under(header.cells[i])] = i;
  const auto [given, family, whole, other] = column_of;
  if (given && family) return {*given, *family};
  if (whole && (given || family)) return {given.value_or(*whole), family.value_or(*whole)};
  const auto only = whole ? whole : given ? given : family;
  return only ? std::vector{*only} : std::vector<std::size_t>();
}

/// The first two that hold names, and not numbers, addresses, marks or the class's own name.
std::vector<std::size_t> columns_of_names(const std::vector<ListLine>& lines) {
  const auto is_name = [](const std::string& cell) {
    const auto tokens = tokens_of(cell);
    return std::ranges::count(tokens, Token::letters, &Token::kind) > 0 && cell.size() > 1 &&
           std::ranges::count(tokens, Token::digits, &Token::kind) == 0 &&
           cell.find('@') == std::string::npos;
  };
  std::size_t width = 0;
  for (const auto& line : lines) width = std::max(width, line.cells.size());
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < width && columns.size() < 2; ++i) {
    std::multiset<std::string> names;
    for (const auto& line : lines) {
      if (i < line.cells.size() && is_name(line.cells[i])) names.insert(line.cells[i]);
    }
    const bool is_constant = names.size() > 2 && names.count(*names.begin()) == names.size();
    if (2 * names.size() > lines.size() && !is_constant) columns.push_back(i);
  }
  return columns.empty() ? std::vector<std::size_t>{0} : columns;
}

// A comma that always has a space after it is part of a name, as in "Curie, Marie".
char separator_of(std::string_view text) {
  for (const char each : {'\t', ';'}) {
    if (text.find(each) != std::string::npos) return each;
  }
  for (auto at = text.find(','); at != std::string::npos; at = text.find(',', at + 1)) {
    if (!text.substr(at).starts_with(", ")) return ',';
  }
  return '\t';
}

}  // namespace

Result<std::vector<std::string>> parse_class_list(std::string_view text) {
  using protocol::max_name_characters;
  auto lines = split_cells(text, separator_of(text));
  // A title may stand above the header.
  constexpr std::ptrdiff_t most_lines_to_header = 4;
  const auto top = lines.begin() + std::min(most_lines_to_header, std::ssize(lines));
  const auto header =
      std::find_if(lines.begin(), top, [](const auto& line) { return !columns_under(line).empty(); });
  const auto columns = header != top ? columns_under(*header) : columns_of_names(lines);
  if (header != top) lines.erase(lines.begin(), header + 1);

  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const auto& line : lines) {
    std::string joined;
    for (const auto column : columns) joined += column < line.cells.size() ? line.cells[column] + " " : "";
    const auto name = clean_name(joined, "name", max_name_characters);
    if (!name)
      return fail(say("in-line", "line {line}: {why}", {{"line", line.number}, {"why", name.error()}}));
    if (name->empty()) continue;
    auto distinct = *name;
    for (int number = 2; !taken.insert(fold(distinct)).second; ++number)
      distinct = with_number(*name, number, max_name_characters);
    names.push_back(std::move(distinct));
    if (names.size() > protocol::max_listed_students) return fail(class_list_too_long());
  }
  if (names.empty()) return fail(say("list-empty", "the list has no names: put each on a line of its own"));
  return names;
}

Message class_list_too_long() {
  return say("list-too-long", "a class list holds at most {most} names",
             {{"most", protocol::max_listed_students}});
}

}  // namespace physroom::server
