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
      cell += each == '\r' || each == '\n' || each == '\t' ? ' ' : each;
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

std::string letters_of(std::string_view text) {
  std::string letters;
  for (const auto& token : tokens_of(text)) letters += token.kind == Token::letters ? fold(token.text) : "";
  return letters;
}

NamePart part_under(std::string_view heading) {
  // In English, German, Spanish and French, with no spaces.
  constexpr std::array<std::string_view, no_name> headings{
      " first vorname nombre prénom ",
      " last nachname familienname apellido apellidos primerapellido segundoapellido nom ",
      " name names fullname displayname student students studentname pupil pupils pupilname schüler "
      "schülerin "
      "alumno alumna alumnos estudiante nombrecompleto élève lastnamefirstname namevorname "};
  // These may follow a word such as "Student" or "Legal".
  constexpr std::array endings{std::pair("firstname", given_name),   std::pair("givenname", given_name),
                               std::pair("forename", given_name),    std::pair("lastname", family_name),
                               std::pair("familyname", family_name), std::pair("surname", family_name)};
  const auto letters = letters_of(heading);
  for (const auto part : {given_name, family_name, whole_name}) {
    if (headings[part].find(" " + letters + " ") != std::string::npos) return part;
  }
  for (const auto& [ending, part] : endings) {
    if (letters.ends_with(ending)) return part;
  }
  return no_name;
}

/// Empty if the line is no header. Beside a column of given names, "Name" is the family's.
std::vector<std::size_t> columns_under(const ListLine& header, const ListLine& next) {
  const auto& cells = header.cells;
  std::array<std::optional<std::size_t>, no_name + 1> column_of;
  for (std::size_t i = cells.size(); i-- > 0;) {
    const bool recurs =
        i < next.cells.size() && letters_of(next.cells[i]) == letters_of(cells[i]);  // as "Student 1" does
    column_of[recurs ? no_name : part_under(cells[i])] = i;
  }
  const auto [given, family, whole, other] = column_of;
  if (given && family) {
    const bool has_second_surname =
        *family + 1 < cells.size() && letters_of(cells[*family + 1]).ends_with("apellido");
    return has_second_surname ? std::vector{*given, *family, *family + 1} : std::vector{*given, *family};
  }
  if (whole && (given || family)) return {given.value_or(*whole), family.value_or(*whole)};
  const auto only = whole ? whole : given ? given : family;
  return only ? std::vector{*only} : std::vector<std::size_t>();
}

/// Takes the header off, and any title above it. Gives nothing if there is no header.
std::vector<std::size_t> take_header(std::vector<ListLine>& lines) {
  constexpr std::size_t most_lines_to_header = 4;
  for (std::size_t i = 0; i < std::min(most_lines_to_header, lines.size()); ++i) {
    const auto& neighbour = i + 1 < lines.size() ? lines[i + 1] : i > 0 ? lines[i - 1] : ListLine();
    if (auto columns = columns_under(lines[i], neighbour); !columns.empty()) {
      lines.erase(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(i) + 1);
      return columns;
    }
    const auto filled = [](const ListLine& line) {
      return std::ssize(line.cells) - std::ranges::count(line.cells, "");
    };
    if (filled(lines[i]) > 1 && filled(lines[i]) >= filled(lines.back())) break;
  }
  return {};
}

/// Without a number before it, as in "1. Ana".
std::string_view unnumbered(std::string_view cell) {
  const auto end = cell.find_first_not_of("0123456789");
  const bool is_numbered =
      end > 0 && end != std::string::npos && (cell.substr(end, 2) == ". " || cell.substr(end, 2) == ") ");
  return is_numbered ? cell.substr(end + 2) : cell;
}

/// The first two that hold names, and not numbers, addresses, marks, or a few words over and over, such as
/// the class's own name.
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
    const auto kinds = std::set(names.begin(), names.end()).size();
    const bool is_category = names.size() > 2 && 2 * kinds <= names.size();
    if (2 * names.size() > lines.size() && !is_category) columns.push_back(i);
  }
  return columns.empty() ? std::vector<std::size_t>{0} : columns;
}

// A comma that always has a space after it is part of a name, as in "Curie, Marie", unless a header says
// otherwise.
char separator_of(std::string_view text) {
  const auto divides_most_lines = [&](char separator) {
    const auto lines = split_cells(text, separator);
    return 2 * std::ranges::count_if(lines, [](const ListLine& line) { return line.cells.size() > 1; }) >=
           std::ssize(lines);
  };
  for (const char each : {'\t', ';'}) {
    if (divides_most_lines(each)) return each;
  }
  for (auto at = text.find(','); at != std::string::npos; at = text.find(',', at + 1)) {
    if (!text.substr(at).starts_with(", ")) return ',';
  }
  auto lines = split_cells(text, ',');
  return take_header(lines).size() > 1 ? ',' : '\t';
}

/// Such as a rule of dashes, or a spreadsheet's last line.
bool is_no_student(const ListLine& line) {
  constexpr std::string_view sums =
      " total totals sum average mean pointspossible summe gesamt durchschnitt promedio ";
  const auto is_rule = [](const std::string& cell) {
    return cell.find_first_not_of("-=_*") == std::string::npos;
  };
  return std::ranges::all_of(line.cells, is_rule) || line.cells[0].starts_with("```") ||
         sums.find(" " + letters_of(line.cells[0]) + " ") != std::string::npos;
}

}  // namespace

Result<std::vector<std::string>> parse_class_list(std::string_view text) {
  using protocol::max_name_characters;
  auto lines = split_cells(text, separator_of(text));
  std::erase_if(lines, is_no_student);
  auto columns = take_header(lines);
  if (columns.empty() && lines.size() == 1 && lines[0].cells.size() > 2) {
    for (const auto cells = std::exchange(lines, {})[0].cells; const auto& cell : cells)
      lines.push_back({1, {cell}});  // a row of names
  }
  if (columns.empty()) columns = columns_of_names(lines);

  std::vector<std::string> names;
  std::set<std::string> taken;
  for (const auto& line : lines) {
    std::string joined;
    for (const auto column : columns) joined += column < line.cells.size() ? line.cells[column] + " " : "";
    const auto name = clean_name(unnumbered(joined), "name", max_name_characters);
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
