#include "server/auth/secrets.hpp"

#include <algorithm>
#include <cctype>
#include <cstring>
#include <functional>
#include <numeric>

#include "common/text.hpp"
#include "protocol/limits.hpp"

namespace physroom::server {
namespace {

constexpr std::size_t code_length = 8;

std::string random_characters(std::size_t count) {
  constexpr std::string_view alphabet = "23456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string text(count, ' ');
  for (char& each : text) each = alphabet[random_id() % alphabet.size()];
  return text;
}

std::string without_separators(std::string_view code) {
  auto text = fold(code);
  std::erase_if(text, [](char each) { return each == ' ' || each == '-'; });
  return upper_case(text);
}

std::string without_look_alikes(std::string_view code) {
  auto text = without_separators(code);
  std::ranges::replace(text, 'O', '0');
  std::ranges::replace_if(text, [](char each) { return each == 'I' || each == 'L'; }, '1');
  return text;
}

std::string digest_of_text(std::string_view text) { return digest(Bytes(text.begin(), text.end())); }

}  // namespace

// It compares digests, so the time that it takes tells a guesser nothing of the secret or of its length.
bool same_secret(std::string_view first, std::string_view second) {
  const auto ours = digest_of_text(first);
  return std::inner_product(ours.begin(), ours.end(), digest_of_text(second).begin(), 0, std::bit_or(),
                            std::bit_xor()) == 0;
}

std::uint64_t random_id() {
  std::uint64_t id = 0;
  while (id == 0) std::memcpy(&id, random_bytes(sizeof id).data(), sizeof id);
  return id;
}

std::string make_join_code() { return random_characters(code_length); }
std::string make_personal_code() { return random_characters(6); }

std::string make_teacher_key() { return random_characters(20); }

Result<std::string> parse_join_code(std::string_view text) {
  auto code = without_separators(text);
  if (code.size() != code_length ||
      !std::ranges::all_of(code, [](unsigned char each) { return std::isalnum(each) != 0; })) {
    return fail("a join code is {} letters (A to Z) and digits", code_length);
  }
  return code;
}

Result<std::string> parse_teacher_key(std::string_view text) {
  constexpr std::size_t shortest = 16;  // 80 bits, if each character is one of 32
  constexpr std::size_t longest = protocol::max_teacher_key_characters;
  const auto key = trim(text);
  if (key.size() < shortest || key.size() > longest ||
      !std::ranges::all_of(key, [](unsigned char each) { return std::isprint(each) != 0; })) {
    return fail("a teacher key is {} to {} ASCII characters on one line", shortest, longest);
  }
  return std::string(key);
}

std::string code_digest(std::string_view typed) { return digest_of_text(without_look_alikes(typed)); }

std::string key_digest(std::string_view typed) { return digest_of_text(trim(typed)); }

std::string digest(ByteView secret) { return sha256(secret); }

}  // namespace physroom::server
