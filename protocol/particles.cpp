#include "protocol/particles.hpp"

#include <glm/common.hpp>

namespace physroom::protocol {
namespace {

constexpr std::size_t sample_bits = 28;

}  // namespace

glm::vec<3, std::uint16_t> ParticleGrid::nearest_cell(const glm::vec3& place_m) const {
  return glm::clamp((place_m - corner_m_) / cell_m_ + 0.5F, glm::vec3(0), last_cell);
}

// Every sample lies within four bytes, at their start or half a byte in.

Bytes pack(std::span<const ParticleSample> samples) {
  Bytes packed((samples.size() * sample_bits + 7) / 8);
  std::size_t bit = 0;
  for (const auto& [cell, life] : samples) {
    const auto word = static_cast<std::uint32_t>(cell.x | cell.y << 9 | cell.z << 18 | life << 26) << bit % 8;
    for (std::size_t i = 0; i < 4; ++i) packed[bit / 8 + i] |= static_cast<std::uint8_t>(word >> 8 * i);
    bit += sample_bits;
  }
  return packed;
}

std::size_t count_samples(ByteView packed) { return packed.size() * 8 / sample_bits; }

std::vector<ParticleSample> unpack(ByteView packed) {
  std::vector<ParticleSample> samples(count_samples(packed));
  std::size_t bit = 0;
  for (auto& sample : samples) {
    std::uint32_t word = 0;
    for (std::size_t i = 0; i < 4; ++i) word |= std::uint32_t{packed[bit / 8 + i]} << 8 * i;
    word >>= bit % 8;
    sample = {{word & 511, word >> 9 & 511, word >> 18 & 255}, static_cast<std::uint8_t>(word >> 26 & 3)};
    bit += sample_bits;
  }
  return samples;
}

}  // namespace physroom::protocol
