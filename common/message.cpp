#include "common/message.hpp"

#include <fmt/args.h>

#include <span>

#include "common/text.hpp"

namespace physroom {
namespace {

using Kind = Argument::Kind;

/// Those that had no parent get this one.
void append(std::vector<Argument>& arguments, std::span<const Argument> more, std::uint16_t parent) {
  const auto before = arguments.size();
  for (auto argument : more) {
    argument.parent = argument.parent == 0 ? parent : static_cast<std::uint16_t>(argument.parent + before);
    arguments.push_back(std::move(argument));
  }
}

}  // namespace

Insert::Insert(double number) : Insert(fmt::format("{}", number), number_of(number)) {}

Insert::Insert(const Message& message) : Insert(message.english) {
  if (message.wording.id.empty()) return;
  arguments_ = {{.kind = Kind::message, .text = message.wording.id}};
  append(arguments_, message.wording.arguments, 1);
}

Insert Insert::quoted(std::string_view text) {
  auto in_quotes = quote(text);
  Argument self{.text = in_quotes.substr(1, in_quotes.size() - 2)};
  return {std::move(in_quotes), std::move(self)};
}

Insert Insert::term(std::string label, std::string english) {
  return {std::move(english), {.kind = Kind::term, .text = std::move(label)}};
}

Insert Insert::list(const std::vector<Insert>& items, std::string_view separator) {
  Insert whole({}, {.kind = Kind::list});
  for (const auto& item : items) {
    whole.english_.append(&item == items.data() ? "" : separator).append(item.english_);
    append(whole.arguments_, item.arguments_, 1);
  }
  return whole;
}

Message say(std::string_view id, std::string_view english,
            std::initializer_list<std::pair<const char*, Insert>> inserts) {
  Message message;
  message.wording.id = id;
  auto& arguments = message.wording.arguments;
  fmt::dynamic_format_arg_store<fmt::format_context> gaps;
  for (const auto& [name, insert] : inserts) {
    gaps.push_back(fmt::arg(name, insert.english_));
    const auto place = arguments.size();
    append(arguments, insert.arguments_, 0);
    arguments[place].name = name;
  }
  message.english = fmt::vformat(english, gaps);
  return message;
}

}  // namespace physroom
