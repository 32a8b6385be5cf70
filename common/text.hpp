#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

namespace physroom {

/// One of 0 to 9.
constexpr bool is_digit(char each) { return each >= '0' && each <= '9'; }

/// Whether the bytes are UTF-8 with no NUL in them.
bool is_text(std::string_view bytes);

/// The text without the spaces around it, or invisible characters such as byte order and direction marks.
std::string_view trim(std::string_view text);

/// A form in which texts are equal if they differ only in case, Unicode composition, invisible characters, or
/// the spaces around and between their words.
std::string fold(std::string_view text);

/// Puts a typed number and its unit into one form, whatever the keyboard. The digits of every script become 0
/// to 9, dashes become -, decimal points become a full stop, and a run of superscripts gets a ^ before it.
/// Letters are folded. Unlike fold(), it never turns another kind of numeral, such as ½ or ②, into digits.
std::string fold_number(std::string_view text);

std::string_view first_characters(std::string_view text, std::size_t count);

/// Such as "Ben (2)". The name is cut short if the whole would have more characters than this.
std::string with_number(std::string_view name, int number, std::size_t max_characters);

std::string upper_case(std::string_view text);

/// A name as it is shown: composed, on one line, with single spaces between its words and none around them.
/// One that would show nothing is empty. `what` names it in a refusal.
Result<std::string> clean_name(std::string_view text, std::string_view what, std::size_t max_characters);

/// Splits text into its runs of letters, its runs of digits and its other characters, one by one.
struct Token {
  enum Kind : std::uint8_t { letters, digits, space, punctuation, currency, other };
  Kind kind;
  std::string_view text;
};
std::vector<Token> tokens_of(std::string_view text);

/// Someone's text inside a message of ours: in quotes, on one line, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace physroom
