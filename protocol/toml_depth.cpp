#include "protocol/toml_depth.hpp"

#include <algorithm>
#include <string>

namespace physroom::protocol {
namespace {

/// The place just after the string that begins here.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const std::string_view fence =
      std::string_view(triple).substr(0, text.substr(start).starts_with(triple) ? 3 : 1);
  auto at = start + fence.size();
  while (at < text.size() && !text.substr(at).starts_with(fence))
    at += quote == '"' && text[at] == '\\' ? 2 : 1;
  // A string between three quotes may end in one or two more.
  return fence.size() == 1 ? at + 1 : std::min(text.find_first_not_of(quote, at), at + 5);
}

}  // namespace

std::uint32_t line_of_deep_key(std::string_view toml) {
  int dots = 0;
  for (std::size_t at = 0; at < toml.size();) {
    const char each = toml[at];
    if (each == '.' && ++dots > max_key_dots)
      return 1 + static_cast<std::uint32_t>(std::ranges::count(toml.substr(0, at), '\n'));
    if (each == '=' || each == ',' || each == '\n') dots = 0;
    at = each == '"' || each == '\'' ? end_of_string(toml, at) : each == '#' ? toml.find('\n', at) : at + 1;
  }
  return 0;
}

}  // namespace physroom::protocol
