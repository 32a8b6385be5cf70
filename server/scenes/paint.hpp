#pragma once

#include <array>
#include <cstdint>

#include "protocol/limits.hpp"

namespace physroom::scenes::paint {

constexpr std::uint32_t coral = 0xFF6B57;
constexpr std::uint32_t teal = 0x2EC4B6;
constexpr std::uint32_t gold = 0xFFC640;
constexpr std::uint32_t violet = 0xB18CFF;
constexpr std::uint32_t wood = 0xC8935A;
constexpr std::uint32_t steel = 0x8D9BB3;

struct Named {
  const char* name;
  std::uint32_t rgb;
};
/// What a seat owns has its colour, in every scene. These shades stay distinct to the colour-blind.
constexpr std::array<Named, protocol::seats_per_room> seats{
    {{"Red", 0xD41E2C}, {"Green", 0x14C48C}, {"Blue", 0x1F5CFF}, {"Yellow", 0xFFF04D}, {"Orange", 0xFA8500}}};

}  // namespace physroom::scenes::paint
