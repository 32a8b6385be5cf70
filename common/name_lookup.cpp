#include "common/name_lookup.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "common/text.hpp"

namespace physroom {
namespace {

std::string plain_form(std::string_view name) {
  auto form = fold(name);
  std::ranges::replace_if(form, [](char each) { return each == ' ' || each == '-'; }, '_');
  return form;
}

/// Levenshtein's distance.
std::size_t edits_between(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 0; j < to.size(); ++j) {
      const auto best = std::min({row[j] + 1, row[j + 1] + 1, diagonal + (letter == to[j] ? 0 : 1)});
      diagonal = std::exchange(row[j + 1], best);
    }
  }
  return row.back();
}

}  // namespace

Result<std::size_t> look_up_name(std::string_view what, std::string_view typed,
                                 std::span<const std::string_view> names) {
  if (const auto exact = std::ranges::find(names, typed); exact != names.end()) return exact - names.begin();

  constexpr std::size_t longer_than_any_name = 64;
  const auto wanted = plain_form(typed).substr(0, longer_than_any_name);
  std::size_t fewest_edits =
      std::min<std::size_t>(3, wanted.size());  // any letter is one edit from any other
  std::string_view nearest;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const auto edits = edits_between(wanted, plain_form(names[i]));
    if (edits == 0) return i;
    if (edits < fewest_edits) std::tie(fewest_edits, nearest) = std::pair(edits, names[i]);
  }
  if (!nearest.empty()) {
    return fail(say(
        "mistyped-name", R"(no {what} {typed}; did you mean "{nearest}"?)",
        {{"what", std::string(what)}, {"typed", Insert::quoted(typed)}, {"nearest", std::string(nearest)}}));
  }
  const auto advice =
      names.empty() ? "there are none here" : fmt::format("use one of {}", fmt::join(names, ", "));
  return fail(say("unknown-name", "no {what} {typed}; {advice}",
                  {{"what", std::string(what)}, {"typed", Insert::quoted(typed)}, {"advice", advice}}));
}

}  // namespace physroom
