#include "server/toml/entries.hpp"

#include "common/name_lookup.hpp"

namespace physroom::toml_reading {
namespace {

std::vector<std::string_view> names_of(const Keys& keys) {
  std::vector<std::string_view> names(keys.size());
  std::ranges::transform(keys, names.begin(), &KeyFormat::name);
  return names;
}

}  // namespace

const KeyFormat& TableFormat::operator[](std::string_view key) const {
  return keys.at(static_cast<std::size_t>(std::ranges::find(keys, key, &KeyFormat::name) - keys.begin()));
}

Entries::Entries(const toml::node& table, std::string_view example, const Keys& keys)
    : Entries(table, example, names_of(keys)) {}

Entries::Entries(const toml::node& table, std::string_view example, std::span<const std::string_view> keys)
    : table_(table) {
  for_each_entry(
      table, example, [&](auto key) { return look_up_name("key", key, keys); },
      [&](std::size_t key, const toml::node& value) { values_[keys[key]] = &value; });
}

const toml::node* Entries::operator[](std::string_view key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? found->second : nullptr;
}

const toml::node& Entries::required(std::string_view key) const {
  if ((*this)[key] == nullptr) refuse(table_.source(), fmt::format("{} is missing here", quote(key)));
  return *(*this)[key];
}

void Entries::forbid(std::initializer_list<std::string_view> keys, std::string_view why) const {
  for (const auto key : keys) {
    if (const auto* node = (*this)[key])
      refuse(node->source(), fmt::format("leave out {}, as {}", quote(key), why));
  }
}

std::string Entries::words(std::string_view key, std::string_view otherwise, std::size_t longest) const {
  const auto* node = (*this)[key];
  const auto given =
      node != nullptr ? checked(clean_name(text_of(*node, key), key, longest), node->source()) : "";
  return given.empty() ? std::string(otherwise) : given;
}

}  // namespace physroom::toml_reading
