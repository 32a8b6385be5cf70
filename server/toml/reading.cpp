#include "server/toml/reading.hpp"

#include <sstream>

#include "common/number.hpp"
#include "protocol/toml_depth.hpp"

namespace physroom::toml_reading {
namespace {

constexpr std::string_view maths_advice =
    "; put text that has maths in it between single quotes ('), or three of them";

/// A hint for the mistakes that come from a word processor, from decimal commas, or from not knowing TOML.
std::string_view advice_on(const std::string& text, toml::source_index number) {
  std::istringstream lines(text);
  std::string line;
  for (; number > 0; --number) std::getline(lines, line);
  for (const std::string_view curly : {"“", "”", "„", "‘", "’"}) {
    if (line.find(curly) != std::string::npos) return "; use straight quotes (\")";
  }
  if (line.find("\u00A0") != std::string::npos) return "; type a plain space in place of the no-break one";
  if (line.find('\\') != std::string::npos && line.find('$') != std::string::npos) return maths_advice;
  for (std::size_t i = 2; i < line.size(); ++i) {
    if (is_digit(line[i - 2]) && line[i - 1] == ',' && is_digit(line[i])) return "; write 1,5 as 1.5";
  }
  if (std::ranges::count(line, '{') > std::ranges::count(line, '}') &&
      std::ranges::count(line, '[') == std::ranges::count(line, ']'))
    return "; close each { on its own line";
  for (auto sign = line.find('='); sign != std::string::npos; sign = line.find('=', sign + 1)) {
    if (std::count(line.begin(), line.begin() + static_cast<std::ptrdiff_t>(sign), '"') % 2 != 0) continue;
    const auto value =
        trim(std::string_view(line).substr(sign + 1, line.find_first_of(",}#", sign) - sign - 1));
    if (value.starts_with('.')) return "; write .5 as 0.5";
    if (!value.empty() && value.find_first_of("\"'[{") != 0 && value != "true" && value != "false" &&
        value.find_first_not_of("0123456789+-.e_") != std::string_view::npos)
      return "; put a name, a formula or a number with its unit in quotes";
  }
  return {};
}

using Path = std::vector<std::string>;

/// Finds the entry that begins last, at or before a place. Of two that begin together, it takes the inner.
struct EntryFinder {
  void note(toml::source_position begin) {
    if (begin.line != 0 && begin <= wanted && best_begin <= begin)
      std::tie(best_begin, best) = std::pair(begin, path);
  }

  void visit(std::string name, const toml::node& node, toml::source_position key) {
    path.push_back(std::move(name));
    note(key);
    note(node.source().begin);
    visit_within(node);
    path.pop_back();
  }

  void visit_within(const toml::node& node) {
    if (const auto* table = node.as_table()) {
      for (const auto& [key, value] : *table) visit(std::string(key.str()), value, key.source().begin);
    } else if (const auto* list = node.as_array()) {
      for (std::size_t i = 0; i < list->size(); ++i) visit(std::to_string(i), (*list)[i], {});
    }
  }

  toml::source_position wanted;
  toml::source_position best_begin{};
  Path best;
  Path path;
};

}  // namespace

std::vector<std::string> path_to(const Mistake& mistake, const toml::table& root) {
  EntryFinder finder{{mistake.line, mistake.column}};
  if (mistake.column > 0) finder.visit_within(root);
  return finder.best;
}

std::optional<Mistake> find_mistake(const std::string& text,
                                    const std::function<void(const toml::table&)>& read) {
  if (const auto line = protocol::line_of_deep_key(text); line != 0)
    return Mistake{
        line, fmt::format("a key has at most {} dots: put any other text in quotes", protocol::max_key_dots)};
  toml::table root;
  try {
    root = toml::parse(text);
    read(root);
    return std::nullopt;
  } catch (const toml::parse_error& error) {
    const auto line = error.source().begin.line;
    const auto cause = is_text(error.description()) ? error.description() : "this is not TOML";
    return Mistake{line, fmt::format("{}{}", cause, advice_on(text, line))};
  } catch (Mistake& mistake) {
    mistake.path = path_to(mistake, root);
    return std::move(mistake);
  }
}

// The cause speaks of the file's keys, which are English words, so it is not translated.
Result<> read_toml(std::string_view name, const std::string& text,
                   const std::function<void(const toml::table&)>& read) {
  const auto mistake = find_mistake(text, read);
  if (!mistake) return {};
  return fail(say("file-mistake", "{file}:{line}: {cause}",
                  {{"file", std::string(name)}, {"line", mistake->line}, {"cause", mistake->cause}}));
}

void refuse(const toml::source_region& where, std::string cause) {
  throw Mistake{where.begin.line, std::move(cause), where.begin.column};
}

std::string text_of(const toml::node& node, std::string_view what) {
  if (!node.is_string() || !is_text(**node.as_string()))
    refuse(node.source(), fmt::format("{} must be text in quotes", what));
  const auto& text = **node.as_string();
  // Between double quotes, TOML takes the start of \frac, \times, \rho or \beta for a control character.
  for (const std::string_view mangled :
       {"\f", "\b", "\times", "\theta", "\text", "\tfrac", "\tau", "\rho", "\right"}) {
    if (text.find('$') != std::string::npos && text.find(mangled) != std::string::npos)
      refuse(node.source(), std::string(maths_advice.substr(2)));
  }
  return text;
}

std::string as_typed(const toml::node& node) {
  if (node.is_boolean()) return **node.as_boolean() ? "true" : "false";
  if (node.is_integer()) return std::to_string(**node.as_integer());
  if (node.is_floating_point()) return fmt::format("{}", **node.as_floating_point());
  return text_of(node, "a value that is not a number, true or false");
}

int whole_number_of(const toml::node& node, std::string_view key, int min, int max) {
  const auto number = parse_whole_number_in(as_typed(node), min, max);
  if (!number) refuse(node.source(), fmt::format("{}: {}", key, number.error()));
  return *number;
}

void for_each_item(const toml::node* list, std::string_view what,
                   const std::function<void(const toml::node&)>& use) {
  if (list == nullptr) return;
  if (!list->is_array()) refuse(list->source(), fmt::format("this must be a list of {}", what));
  for (const auto& item : *list->as_array()) use(item);
}

}  // namespace physroom::toml_reading
