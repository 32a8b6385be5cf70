#pragma once

#include <string>
#include <string_view>

#include "common/bytes.hpp"
#include "common/platform/crypto.hpp"
#include "common/result.hpp"

namespace physroom::server {

/// Never 0.
std::uint64_t random_id();

/// Eight characters, with none of 0, O, 1, I and L.
std::string make_join_code();
/// Six of the same characters: 29 bits.
std::string make_personal_code();
/// Twenty of the same characters: 98 bits.
std::string make_teacher_key();

/// Checks a code or key that the teacher chose, and gives the form in which it is shown and kept.
Result<std::string> parse_join_code(std::string_view text);
Result<std::string> parse_teacher_key(std::string_view text);

/// In constant time.
bool same_secret(std::string_view first, std::string_view second);

/// Equal for all the ways of typing a code: in any case, with spaces or hyphens, and with O for 0 and I or L
/// for 1. Comparing digests takes a time that tells a guesser nothing.
std::string code_digest(std::string_view typed);
std::string key_digest(std::string_view typed);

/// SHA-256. Tokens are kept and looked up by their digest alone.
std::string digest(ByteView secret);

}  // namespace physroom::server
