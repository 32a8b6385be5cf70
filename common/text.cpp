#include "common/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <utility>
#include <vector>

namespace physroom {
namespace {

struct Character {
  utf8proc_int32_t code;  // negative for a byte that is not UTF-8
  std::string_view bytes;
};

const utf8proc_uint8_t* raw(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

Character take_character(std::string_view& text) {
  utf8proc_int32_t code = 0;
  const auto length = std::max<utf8proc_ssize_t>(utf8proc_iterate(raw(text), std::ssize(text), &code), 1);
  return {code, std::exchange(text, text.substr(length)).substr(0, length)};
}

std::vector<Character> characters(std::string_view text) {
  std::vector<Character> found;
  while (!text.empty()) found.push_back(take_character(text));
  return found;
}

const utf8proc_property_t& property_of(const Character& character) {
  return *utf8proc_get_property(character.code);
}

// The braille cell with no dots is drawn as a space, but no property says so.
bool is_space(const Character& character) {
  constexpr utf8proc_int32_t braille_blank = 0x2800;
  return (character.code >= '\t' && character.code <= '\r') || character.code == braille_blank ||
         property_of(character).category == UTF8PROC_CATEGORY_ZS;
}

bool is_mark(const Character& character) {
  const auto category = property_of(character).category;
  return category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
}

/// A space, or an invisible character that is no part of the one before it, as a variation selector is.
bool is_padding(const Character& character) {
  const auto& property = property_of(character);
  return is_space(character) || (property.ignorable && property.boundclass != UTF8PROC_BOUNDCLASS_EXTEND &&
                                 property.boundclass != UTF8PROC_BOUNDCLASS_ZWJ);
}

bool is_visible(const Character& character) {
  const auto& property = property_of(character);
  return !is_space(character) && !property.ignorable && property.category != UTF8PROC_CATEGORY_CF &&
         !is_mark(character);
}

// Line breaks, terminal escapes and direction overrides would let a name rewrite the text around it.
bool is_control(const Character& character) {
  constexpr std::array breaks{UTF8PROC_CATEGORY_CC, UTF8PROC_CATEGORY_ZL, UTF8PROC_CATEGORY_ZP};
  constexpr std::array overrides{UTF8PROC_BIDI_CLASS_LRE, UTF8PROC_BIDI_CLASS_LRO, UTF8PROC_BIDI_CLASS_RLE,
                                 UTF8PROC_BIDI_CLASS_RLO, UTF8PROC_BIDI_CLASS_PDF, UTF8PROC_BIDI_CLASS_LRI,
                                 UTF8PROC_BIDI_CLASS_RLI, UTF8PROC_BIDI_CLASS_FSI, UTF8PROC_BIDI_CLASS_PDI};
  const auto& property = property_of(character);
  return character.code < 0 || std::ranges::count(breaks, utf8proc_category_t(property.category)) > 0 ||
         std::ranges::count(overrides, utf8proc_bidi_class_t(property.bidi_class)) > 0;
}

/// Every run of spaces between two words becomes one plain space, and those at the ends go.
std::string with_single_spaces(std::string_view text) {
  std::string spaced;
  for (bool is_after_space = false; !text.empty();) {
    const auto character = take_character(text);
    const bool starts_word = std::exchange(is_after_space, is_space(character));
    if (is_after_space) continue;
    if (starts_word && !spaced.empty()) spaced += ' ';
    spaced += character.bytes;
  }
  return spaced;
}

Token::Kind kind_of(const Character& character) {
  const auto category = property_of(character).category;
  if (is_space(character)) return Token::space;
  if (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_ME) return Token::letters;
  if (category == UTF8PROC_CATEGORY_ND) return Token::digits;
  if (category == UTF8PROC_CATEGORY_SC) return Token::currency;
  const bool is_sign = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_SM;
  return is_sign ? Token::punctuation : Token::other;
}

std::string mapped(std::string_view text, int options) {
  utf8proc_uint8_t* output = nullptr;
  const auto length = utf8proc_map(raw(text), std::ssize(text), &output, utf8proc_option_t(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(output, std::free);
  return length < 0 ? std::string(text) : std::string(output, output + length);
}

// Unicode guarantees that each script's decimal digits are ten code points in a row, from its zero up.
char ascii_digit(utf8proc_int32_t code) {
  int before = 0;
  while (utf8proc_category(code - before - 1) == UTF8PROC_CATEGORY_ND) ++before;
  return static_cast<char>('0' + before % 10);
}

}  // namespace

bool is_text(std::string_view bytes) {
  const auto is_ascii = [](char each) { return static_cast<signed char>(each) > 0; };
  while (true) {
    bytes = {std::ranges::find_if_not(bytes, is_ascii), bytes.end()};
    if (bytes.empty()) return true;
    if (take_character(bytes).code <= 0) return false;
  }
}

std::string_view trim(std::string_view text) {
  const auto all = characters(text);
  const auto first = std::ranges::find_if_not(all, is_padding);
  if (first == all.end()) return text.substr(0, 0);
  const auto last = std::find_if_not(all.rbegin(), all.rend(), is_padding);
  return {first->bytes.begin(), last->bytes.end()};
}

std::string fold(std::string_view text) {
  return with_single_spaces(mapped(
      text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
}

std::string fold_number(std::string_view text) {
  std::string folded;
  bool is_raised = false;
  for (const auto& character : characters(trim(text))) {
    const auto& property = property_of(character);
    if (property.ignorable) continue;  // such as the direction marks round a number in Arabic text
    const bool is_superscript = property.decomp_type == UTF8PROC_DECOMP_TYPE_SUPER;
    if (!std::exchange(is_raised, is_superscript) && is_superscript) folded += '^';
    const auto plain = fold(character.bytes);
    if (property.category == UTF8PROC_CATEGORY_ND) {
      folded += ascii_digit(character.code);
    } else if (property.category == UTF8PROC_CATEGORY_PD || plain == "−") {
      folded += '-';
    } else if (plain == "٫" || plain == "。") {  // no Unicode property marks a decimal point
      folded += '.';
    } else if (property.category == UTF8PROC_CATEGORY_NO && !is_superscript) {
      folded += character.bytes;
    } else {
      folded += is_space(character) ? " " : plain;
    }
  }
  return folded;
}

std::string with_number(std::string_view name, int number, std::size_t max_characters) {
  const auto ending = fmt::format(" ({})", number);
  return std::string(trim(first_characters(name, max_characters - ending.size()))) + ending;
}

std::string upper_case(std::string_view text) {
  std::string upper;
  for (const auto& character : characters(text)) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    upper.append(bytes.begin(),
                 bytes.begin() + utf8proc_encode_char(utf8proc_toupper(character.code), bytes.data()));
  }
  return upper;
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  const auto all = characters(text);
  return count < all.size() ? std::string_view(text.begin(), all[count].bytes.begin()) : text;
}

Result<std::string> clean_name(std::string_view text, std::string_view what, std::size_t max_characters) {
  if (!is_text(text)) return fail("the {} is not UTF-8 text", what);
  text = trim(text);
  if (std::ranges::any_of(characters(text), is_control))
    return fail(say("name-not-plain",
                    "the {what} holds a line break, tab or control character: use plain text",
                    {{"what", std::string(what)}}));
  auto name = with_single_spaces(mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE));
  const auto all = characters(name);
  if (all.size() > max_characters)
    return fail(say("name-too-long", "the {what} has {count} characters: use at most {most}",
                    {{"what", std::string(what)}, {"count", all.size()}, {"most", max_characters}}));
  return std::ranges::any_of(all, is_visible) ? name : "";
}

std::vector<Token> tokens_of(std::string_view text) {
  std::vector<Token> tokens;
  for (const auto& character : characters(text)) {
    const auto kind = kind_of(character);
    if (kind <= Token::digits && !tokens.empty() && tokens.back().kind == kind) {
      tokens.back().text = {tokens.back().text.begin(), character.bytes.end()};
    } else {
      tokens.push_back({kind, character.bytes});
    }
  }
  return tokens;
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 60;
  const auto all = characters(text);
  std::string quoted = "\"";
  for (std::size_t i = 0; i < std::min(all.size(), longest); ++i) {
    quoted += is_control(all[i]) ? "?" : all[i].bytes;
  }
  return quoted + (all.size() > longest ? "...\"" : "\"");
}

}  // namespace physroom
