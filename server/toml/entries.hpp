#pragma once

#include <map>

#include "protocol/limits.hpp"
#include "server/toml/key_format.hpp"
#include "server/toml/reading.hpp"

namespace physroom::toml_reading {

/// A table's values by their keys, which must be among those given. Each method may throw a Mistake.
class Entries {
 public:
  /// `example` is shown if it is not a table. The keys' texts must outlive it.
  Entries(const toml::node& table, std::string_view example, std::span<const std::string_view> keys);
  Entries(const toml::node& table, std::string_view example, std::initializer_list<std::string_view> keys)
      : Entries(table, example, std::span(keys)) {}
  Entries(const toml::node& table, std::string_view example, const Keys& keys);

  /// Null if it is not given.
  const toml::node* operator[](std::string_view key) const;
  const toml::node& required(std::string_view key) const;
  /// `why` follows "as".
  void forbid(std::initializer_list<std::string_view> keys, std::string_view why) const;
  std::string words(std::string_view key, std::string_view otherwise = {},
                    std::size_t longest = protocol::max_title_characters) const;

 private:
  const toml::node& table_;
  std::map<std::string_view, const toml::node*> values_;
};

}  // namespace physroom::toml_reading
