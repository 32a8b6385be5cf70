#include "client/session/labels.hpp"

#include <algorithm>
#include <cctype>

namespace physroom::session {
namespace {

std::size_t find_word(std::string_view text, std::string_view word) {
  const auto is_in_word = [&](std::size_t at) {
    return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '_');
  };
  auto at = text.find(word);
  while (at != std::string_view::npos && ((at > 0 && is_in_word(at - 1)) || is_in_word(at + word.size())))
    at = text.find(word, at + 1);
  return at;
}

}  // namespace

std::string title_of(const std::string& column, const protocol::Columns& columns) {
  const auto heading = std::ranges::find(columns.headings, column, &protocol::Heading::column);
  if (heading == columns.headings.end()) return column;
  bool needs_group = false;
  bool is_also_measured = false;
  for (const auto& other : columns.headings) {
    if (heading->is_own || other.is_own || other.label != heading->label) continue;
    needs_group = needs_group || (other.is_setting == heading->is_setting && other.group != heading->group);
    is_also_measured = is_also_measured || (heading->is_setting && !other.is_setting);
  }
  return fmt::format("{}{}{}{}", needs_group && !heading->group.empty() ? heading->group + ": " : "",
                     heading->label, is_also_measured ? " as set" : "",
                     heading->unit.empty() ? "" : fmt::format(" ({})", heading->unit));
}

std::string with_labels(std::string english, const Wording& wording, const protocol::Description& scene) {
  for (const auto& argument : wording.arguments) {
    if (argument.kind != Argument::Kind::term) continue;
    for (const auto& setting : scene.settings) {
      const auto at = setting.label == argument.text ? find_word(english, setting.name) : std::string::npos;
      if (at == std::string::npos) continue;
      english.replace(at, setting.name.size(), setting.label);
      break;
    }
  }
  return english;
}

}  // namespace physroom::session
