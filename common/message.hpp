#pragma once

#include <fmt/format.h>

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace physroom {

/// The plain form of schema/wording.fbs, which documents each field.
struct Argument {
  enum class Kind : std::uint8_t { text, number, term, message, list };

  std::string name;
  Kind kind = Kind::text;
  std::string text;
  double number = 0;
  std::uint16_t parent = 0;
  bool operator==(const Argument&) const = default;
};

struct Wording {
  std::string id;
  std::vector<Argument> arguments;
  bool operator==(const Wording&) const = default;
};

/// Words for a person. Those made by say() also have an id and arguments, from which a viewer can say the
/// same in another language. Any others are shown in English.
struct Message {
  Message() = default;
  Message(std::string text) : english(std::move(text)) {}  // NOLINT(*-explicit-*)
  Message(const char* text) : english(text) {}             // NOLINT(*-explicit-*)

  bool empty() const { return english.empty(); }
  bool operator==(const Message&) const = default;

  std::string english;
  Wording wording;
};

/// What fills one gap in a message.
class Insert {
 public:
  // NOLINTBEGIN(*-explicit-*)
  /// Text that is never translated, such as a name.
  Insert(const std::string& text) : Insert(text, {.text = text}) {}
  Insert(const char* text) : Insert(std::string(text)) {}
  Insert(double number);
  Insert(std::integral auto count) : Insert(std::to_string(count), number_of(static_cast<double>(count))) {}
  Insert(const Message& message);
  // NOLINTEND(*-explicit-*)

  /// Someone's text, which the English has in quotes.
  static Insert quoted(std::string_view text);
  /// A scene's or a lesson's words, which may have a translation. The English can have a name in their place,
  /// for those who type commands.
  static Insert term(const std::string& label) { return term(label, label); }
  static Insert term(std::string label, std::string english);
  static Insert list(const std::vector<Insert>& items, std::string_view separator);

 private:
  friend Message say(std::string_view, std::string_view,
                     std::initializer_list<std::pair<const char*, Insert>>);

  Insert(std::string english, Argument self) : english_(std::move(english)), arguments_{std::move(self)} {}
  static Argument number_of(double number) { return {.kind = Argument::Kind::number, .number = number}; }

  std::string english_;
  /// Itself, and then whatever it holds.
  std::vector<Argument> arguments_;
};

/// `english` names its gaps, as in "only {owner} can do that". The id, with "server-" before it, is an entry
/// in each of the catalogues in client/web/locales.
Message say(std::string_view id, std::string_view english,
            std::initializer_list<std::pair<const char*, Insert>> inserts = {});

}  // namespace physroom

template <>
struct fmt::formatter<physroom::Message> : formatter<std::string_view> {
  auto format(const physroom::Message& message, format_context& context) const {
    return formatter<std::string_view>::format(message.english, context);
  }
};
