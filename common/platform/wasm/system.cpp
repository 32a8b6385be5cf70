// WebAssembly has no sockets, processes or desktop. This is as much as the core and physroom-sim need.

#include <sha2.h>
#include <unistd.h>

#include <cstdlib>

#include "common/platform/crypto.hpp"
#include "common/platform/folders.hpp"
#include "common/platform/program.hpp"

namespace physroom {

void set_up_program() {}

// Emscripten puts the program's path in this variable. In a page that is a name alone, and the folder that
// this leads to is one in memory, which was built into the program.
std::filesystem::path shared_folder(const std::string& name) {
  const char* program = std::getenv("_");
  const auto folder = std::filesystem::absolute(program != nullptr ? program : "program").parent_path();
  return weakly_canonical(folder / "../share/physroom" /
                          name);  // under Node.js, it cannot list a link to a folder
}

std::vector<std::uint8_t> random_bytes(std::size_t count) {
  std::vector<std::uint8_t> bytes(count);
  if (getentropy(bytes.data(), count) != 0) throw std::runtime_error("the browser gives no random numbers");
  return bytes;
}

std::string sha256(std::span<const std::uint8_t> bytes) {
  std::string hash(SHA256_DIGEST_LENGTH, '\0');
  SHA2_CTX state;
  SHA256Init(&state);
  SHA256Update(&state, bytes.data(), bytes.size());
  SHA256Final(reinterpret_cast<std::uint8_t*>(hash.data()), &state);
  return hash;
}

// Only datagrams are sealed, and a page has none.
void aead::seal(const Key& /*key*/, const Nonce& /*nonce*/, std::span<const std::uint8_t> /*plain*/,
                std::span<std::uint8_t> /*sealed*/) {
  std::abort();
}

bool aead::open(const Key& /*key*/, const Nonce& /*nonce*/, std::span<const std::uint8_t> /*sealed*/,
                std::span<std::uint8_t> /*plain*/) {
  std::abort();
}

}  // namespace physroom
