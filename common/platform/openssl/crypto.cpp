#include "common/platform/crypto.hpp"

#include <openssl/core_dispatch.h>
#include <openssl/core_names.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <string_view>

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

/// The cipher's own functions, from its provider: see provider-cipher(7). EVP would look up the lengths of
/// the key and the nonce by name for each datagram, which is a third of the cost. One context serves every
/// key, as one for each would take 2 MB in a school.
class Gcm {
 public:
  Gcm() = default;
  Gcm(const Gcm&) = delete;
  Gcm& operator=(const Gcm&) = delete;
  ~Gcm() { free_(context_); }

  /// Writes the tag, or checks it.
  bool run(bool encrypts, const Key& key, const Nonce& nonce, std::span<const std::uint8_t> from,
           std::uint8_t* to, std::span<std::uint8_t> tag) const {
    std::array parameters{
        OSSL_PARAM_construct_octet_string(OSSL_CIPHER_PARAM_AEAD_TAG, tag.data(), tag.size()),
        OSSL_PARAM_construct_end()};
    std::size_t written = 0;
    require((encrypts ? begin_encrypting_ : begin_decrypting_)(context_, key.data(), key.size(), nonce.data(),
                                                               nonce.size(),
                                                               encrypts ? nullptr : parameters.data()) == 1 &&
            update_(context_, to, &written, from.size(), from.data(), from.size()) == 1);
    return finish_(context_, to, &written, 0) == 1 && (!encrypts || get_(context_, parameters.data()) == 1);
  }

 private:
  const OSSL_DISPATCH* find_functions() const {
    require(cipher_ != nullptr);
    int is_uncached = 0;
    const auto* each =
        OSSL_PROVIDER_query_operation(EVP_CIPHER_get0_provider(cipher_.get()), OSSL_OP_CIPHER, &is_uncached);
    while (each->algorithm_names != nullptr &&
           !std::string_view(each->algorithm_names).starts_with("AES-128-GCM:"))
      ++each;
    require(each->algorithm_names != nullptr);
    return each->implementation;
  }

  const OSSL_DISPATCH* function(int id) const {
    const auto* each = functions_;
    while (each->function_id != id && each->function_id != 0) ++each;
    require(each->function_id == id);
    return each;
  }

  std::unique_ptr<EVP_CIPHER, void (*)(EVP_CIPHER*)> cipher_{
      EVP_CIPHER_fetch(nullptr, "AES-128-GCM", nullptr), EVP_CIPHER_free};
  const OSSL_DISPATCH* functions_ = find_functions();
  OSSL_FUNC_cipher_encrypt_init_fn* begin_encrypting_ =
      OSSL_FUNC_cipher_encrypt_init(function(OSSL_FUNC_CIPHER_ENCRYPT_INIT));
  OSSL_FUNC_cipher_decrypt_init_fn* begin_decrypting_ =
      OSSL_FUNC_cipher_decrypt_init(function(OSSL_FUNC_CIPHER_DECRYPT_INIT));
  OSSL_FUNC_cipher_update_fn* update_ = OSSL_FUNC_cipher_update(function(OSSL_FUNC_CIPHER_UPDATE));
  OSSL_FUNC_cipher_final_fn* finish_ = OSSL_FUNC_cipher_final(function(OSSL_FUNC_CIPHER_FINAL));
  OSSL_FUNC_cipher_get_ctx_params_fn* get_ =
      OSSL_FUNC_cipher_get_ctx_params(function(OSSL_FUNC_CIPHER_GET_CTX_PARAMS));
  OSSL_FUNC_cipher_freectx_fn* free_ = OSSL_FUNC_cipher_freectx(function(OSSL_FUNC_CIPHER_FREECTX));
  void* context_ = OSSL_FUNC_cipher_newctx(function(OSSL_FUNC_CIPHER_NEWCTX))(
      OSSL_PROVIDER_get0_provider_ctx(EVP_CIPHER_get0_provider(cipher_.get())));
};

const Gcm& gcm() {
  thread_local const Gcm own;
  return own;
}

}  // namespace

void seal(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> plain,
          std::span<std::uint8_t> sealed) {
  require(gcm().run(true, key, nonce, plain, sealed.data(), sealed.last(tag_bytes)));
}

bool open(const Key& key, const Nonce& nonce, std::span<const std::uint8_t> sealed,
          std::span<std::uint8_t> plain) {
  std::array<std::uint8_t, tag_bytes> tag{};
  std::ranges::copy(sealed.last(tag_bytes), tag.begin());
  return gcm().run(false, key, nonce, sealed.first(plain.size()), plain.data(), tag);
}

}  // namespace aead

}  // namespace physroom
