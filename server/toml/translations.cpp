#include "server/toml/translations.hpp"

#include "protocol/limits.hpp"

namespace physroom::toml_reading {
namespace {

/// As BCP 47 has it, in lower case.
Result<std::string> parse_language(std::string_view typed) {
  constexpr std::size_t longest = 12;
  auto tag = fold(typed);
  std::ranges::replace(tag, '_', '-');
  const auto letters = std::min(tag.find('-'), tag.size());
  if (letters < 2 || letters > 3 || tag.size() > longest || tag.ends_with('-') ||
      tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz") < letters ||
      tag.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos)
    return fail("{} is not a language's code, such as de, es or pt-BR", quote(typed));
  return tag;
}

Result<std::string> parse_original(std::string_view typed) {
  if (trim(typed).empty() || !is_text(typed)) return fail("put the words to translate before the =");
  return std::string(trim(typed));
}

}  // namespace

std::vector<protocol::Translation> read_translations(const toml::node& table) {
  constexpr std::string_view example = "[translations.de]";
  std::vector<protocol::Translation> all;
  std::size_t bytes = 0;
  for_each_entry(table, example, parse_language, [&](const std::string& language, const toml::node& entries) {
    for_each_entry(
        entries, example, parse_original, [&](const std::string& original, const toml::node& node) {
          all.push_back({language, original, std::string(trim(text_of(node, "a translation")))});
          bytes += original.size() + all.back().text.size();
          if (all.size() > protocol::max_translations || bytes > protocol::max_translation_bytes)
            refuse(node.source(), fmt::format("a file has at most {} translations, of {} bytes in all",
                                              protocol::max_translations, protocol::max_translation_bytes));
        });
  });
  return all;
}

}  // namespace physroom::toml_reading
