#pragma once

// How a file's format is described. One description drives the reader, the builder's inspector and the
// manual's tables.

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace physroom::toml_reading {

struct KeyFormat {
  enum class Type : std::uint8_t {
    /// A number, or a formula of the settings.
    number,
    /// A formula that may also use the time and the motion, and one that may use the forces too.
    live_number,
    formula,
    condition,
    /// [x, y]
    vector,
    /// [x, y] or a relative place, and a list of those.
    position,
    positions,
    /// A number, or [x, y].
    place,
    /// A body's name, [x, y] or { on, at }, and a list of those.
    point,
    path,
    /// The name of any part, of a body, of a track, or of two parts.
    part,
    body,
    track,
    pair,
    flag,
    /// One of `words`, and a list of those.
    word,
    word_list,
    text,
    text_list,
    paragraphs,
    /// One of `words`, or #RRGGBB.
    colour,
    /// A seat's number, or 0 for none.
    seat,
    /// The names of one or two settings, or false for none.
    settings,
    unit,
    whole,
    /// A value as a person would type it, a list of two, and a table of them.
    typed,
    range,
    named_values,
    /// It has a format of its own, or names things of a scene's.
    nested,
  };
  enum class Bound : std::uint8_t { none, above_zero, at_least_zero, zero_to_one };

  std::string_view name;
  Type type = Type::number;
  /// One or two sentences of Markdown.
  std::string_view meaning;
  /// That of a plain number.
  std::string_view unit;
  Bound bound = Bound::none;
  bool is_required = false;
  /// The inspector folds it away until it is used.
  bool is_rare = false;
  /// It changes nothing that a student measures, or is marked on.
  bool is_cosmetic = false;
  /// What a file that leaves it out gets. For a flag, 1 is true.
  std::optional<double> usual;
  std::span<const std::string_view> words;

  KeyFormat in(std::string_view symbol) const { return with(&KeyFormat::unit, symbol); }
  KeyFormat within(Bound allowed) const { return with(&KeyFormat::bound, allowed); }
  KeyFormat usually(double value) const { return with(&KeyFormat::usual, value); }
  KeyFormat of(std::span<const std::string_view> allowed) const { return with(&KeyFormat::words, allowed); }
  KeyFormat required() const { return with(&KeyFormat::is_required, true); }
  KeyFormat rare() const { return with(&KeyFormat::is_rare, true); }
  KeyFormat cosmetic() const { return with(&KeyFormat::is_cosmetic, true); }

 private:
  template <class Member, class Value>
  KeyFormat with(Member KeyFormat::* member, Value value) const {
    auto changed = *this;
    changed.*member = value;
    return changed;
  }
};

using Keys = std::vector<KeyFormat>;

/// A kind of table, such as a setting or a question.
struct TableFormat {
  std::string_view name;
  std::string_view meaning;
  Keys keys;

  /// It must have such a key.
  const KeyFormat& operator[](std::string_view key) const;
};

template <class T>
std::vector<T> joined(std::initializer_list<std::vector<T>> lists) {
  std::vector<T> all;
  for (const auto& each : lists) all.insert(all.end(), each.begin(), each.end());
  return all;
}

}  // namespace physroom::toml_reading
