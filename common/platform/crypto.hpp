#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace physroom {

/// From the system's secure source.
std::vector<std::uint8_t> random_bytes(std::size_t count);

/// Its 32 bytes.
std::string sha256(std::span<const std::uint8_t> bytes);

/// AES-128-GCM. A nonce may be used only once with a key.
namespace aead {

using Key = std::array<std::uint8_t, 16>;
using Nonce = std::array<std::uint8_t, 12>;
constexpr std::size_t tag_bytes = 16;

/// Writes the ciphertext and then the tag, which must fill `sealed`.
void seal(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> plain,
          std::span<std::uint8_t> sealed);

/// The reverse. If it gives false the bytes were not sealed with this key and nonce, and `plain` is rubbish.
bool open(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> sealed,
          std::span<std::uint8_t> plain);

}  // namespace aead

}  // namespace physroom
