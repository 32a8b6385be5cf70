#pragma once

// What the readers of lessons and of scene files share. Each helper throws a Mistake.

#include <toml++/toml.h>

#include <algorithm>
#include <functional>
#include <set>

#include "common/text.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::toml_reading {

/// Parses the text and gives it to `read`.
std::optional<Mistake> find_mistake(const std::string& text,
                                    const std::function<void(const toml::table&)>& read);
/// The same, where a refusal is "NAME:LINE: cause".
Result<> read_toml(std::string_view name, const std::string& text,
                   const std::function<void(const toml::table&)>& read);

/// What Mistake::path would be.
std::vector<std::string> path_to(const Mistake& mistake, const toml::table& root);

[[noreturn]] void refuse(const toml::source_region& where, std::string cause);

template <class T>
T checked(Result<T> result, const toml::source_region& where) {
  if (!result) refuse(where, result.error().english);
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

std::string text_of(const toml::node& node, std::string_view what);
/// A setting's value, as a person would type it into a viewer.
std::string as_typed(const toml::node& node);

int whole_number_of(const toml::node& node, std::string_view key, int min, int max);

/// Calls `use` with each item of a list, if there is one. `what` follows "a list of".
void for_each_item(const toml::node* list, std::string_view what,
                   const std::function<void(const toml::node&)>& use);

/// Calls `use` with what `find` makes of each entry's key, and with its value, in the order of the file. Keys
/// may match in any case, so TOML's own rule against repeating one is not enough.
template <class Find, class Use>
void for_each_entry(const toml::node& node, std::string_view example, Find find, Use use) {
  if (!node.is_table()) refuse(node.source(), fmt::format("this must be a table, such as {}", example));
  std::vector<std::pair<const toml::key*, const toml::node*>> entries;
  for (const auto& [key, value] : *node.as_table()) entries.emplace_back(&key, &value);
  std::ranges::sort(entries, [](const auto& first, const auto& second) {
    return first.first->source().begin < second.first->source().begin;
  });
  std::set<typename std::invoke_result_t<Find, std::string_view>::value_type> seen;
  for (const auto& [key, value] : entries) {
    const auto found = checked(find(key->str()), key->source());
    if (!seen.insert(found).second) refuse(key->source(), quote(key->str()) + " is given twice");
    use(found, *value);
  }
}

}  // namespace physroom::toml_reading
