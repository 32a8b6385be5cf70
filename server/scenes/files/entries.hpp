#pragma once

#include <map>

#include "protocol/limits.hpp"
#include "server/toml/reading.hpp"

namespace physroom::scene_files {

/// A table's values by their keys, which must be among those given. Each method may throw a Mistake.
class Entries {
 public:
  /// `example` is shown if it is not a table.
  Entries(const toml::node& table, std::string_view example, std::initializer_list<std::string_view> keys);

  /// Null if it is not given.
  const toml::node* operator[](std::string_view key) const;
  std::string words(std::string_view key, std::string_view otherwise,
                    std::size_t longest = protocol::max_title_characters) const;
  /// From its `unit` to SI.
  double unit_factor() const;

 private:
  std::map<std::string_view, const toml::node*> values_;
};

constexpr std::size_t longest_help = 300;

}  // namespace physroom::scene_files
