#include "server/scenes/files/entries.hpp"

#include "common/name_lookup.hpp"
#include "server/scenes/files/units.hpp"

namespace physroom::scene_files {

using namespace toml_reading;

Entries::Entries(const toml::node& table, std::string_view example,
                 std::initializer_list<std::string_view> keys) {
  for_each_entry(
      table, example, [&](auto key) { return look_up_name("key", key, keys); },
      [&](std::size_t key, const toml::node& value) { values_[std::data(keys)[key]] = &value; });
}

const toml::node* Entries::operator[](std::string_view key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? found->second : nullptr;
}

std::string Entries::words(std::string_view key, std::string_view otherwise, std::size_t longest) const {
  const auto* node = (*this)[key];
  const auto given =
      node != nullptr ? checked(clean_name(text_of(*node, key), key, longest), node->source()) : "";
  return given.empty() ? std::string(otherwise) : given;
}

double Entries::unit_factor() const {
  const auto* node = (*this)["unit"];
  return node != nullptr ? checked(si_factor(words("unit", "")), node->source()) : 1;
}

}  // namespace physroom::scene_files
