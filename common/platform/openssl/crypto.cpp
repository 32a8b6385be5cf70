#include "common/platform/crypto.hpp"

#include <openssl/evp.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace physroom {

std::vector<std::uint8_t> random_bytes(std::size_t count) {
  std::vector<std::uint8_t> bytes(count);
  if (RAND_bytes(bytes.data(), static_cast<int>(count)) != 1)
    throw std::runtime_error("the system gives no random numbers");
  return bytes;
}

std::string sha256(std::span<const std::uint8_t> bytes) {
  std::string hash(SHA256_DIGEST_LENGTH, '\0');
  SHA256(bytes.data(), bytes.size(), reinterpret_cast<unsigned char*>(hash.data()));
  return hash;
}

namespace aead {
namespace {

void require(bool works) {
  if (!works) throw std::runtime_error("OpenSSL cannot do AES-128-GCM");
}

/// Runs the cipher over the bytes, and leaves the tag to the caller. One context serves every key: setting a
/// key takes 0.2 µs, and a context for each would take 2 MB in a school.
EVP_CIPHER_CTX* run_cipher(bool encrypts, const Key& key, const Nonce& nonce,
                           std::span<const std::uint8_t> from, std::uint8_t* to) {
  thread_local const auto context = [] {
    std::unique_ptr<EVP_CIPHER_CTX, void (*)(EVP_CIPHER_CTX*)> made(EVP_CIPHER_CTX_new(),
                                                                    EVP_CIPHER_CTX_free);
    require(made && EVP_CipherInit_ex(made.get(), EVP_aes_128_gcm(), nullptr, nullptr, nullptr, 1) == 1);
    return made;
  }();
  int written = 0;
  require(EVP_CipherInit_ex(context.get(), nullptr, nullptr, key.data(), nonce.data(), encrypts ? 1 : 0) ==
              1 &&
          EVP_CipherUpdate(context.get(), to, &written, from.data(), static_cast<int>(from.size())) == 1);
  return context.get();
}

}  // namespace

void seal(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> plain,
          std::span<std::uint8_t> sealed) {
  auto* context = run_cipher(true, key, nonce, plain, sealed.data());
  auto* tag = sealed.last(tag_bytes).data();
  int written = 0;
  require(EVP_CipherFinal_ex(context, tag, &written) == 1 &&
          EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, tag_bytes, tag) == 1);
}

bool open(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> sealed,
          std::span<std::uint8_t> plain) {
  auto* context = run_cipher(false, key, nonce, sealed.first(plain.size()), plain.data());
  std::array<std::uint8_t, tag_bytes> tag{};
  std::ranges::copy(sealed.last(tag_bytes), tag.begin());
  require(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, tag_bytes, tag.data()) == 1);
  int written = 0;
  return EVP_CipherFinal_ex(context, tag.data(), &written) == 1;
}

}  // namespace aead

}  // namespace physroom
