#pragma once

// The plain form of schema/snapshot.fbs, which documents each field.

#include <cstdint>
#include <vector>

#include "common/bytes.hpp"
#include "common/time.hpp"

namespace physroom::protocol {

enum class Phase : std::uint8_t { running, waiting, paused, finished, failed };

struct Event {
  std::uint32_t number = 0;
  double time_s = 0;
  float x = 0;
  float y = 0;
  float z = 0;
  float strength = 0;
  float tone_hz = 0;
  bool operator==(const Event&) const = default;
};

struct Snapshot {
  std::uint32_t description = 0;
  Tick tick{};
  double time_s = 0;
  float rate = 0;
  Phase phase = Phase::running;
  std::uint32_t run = 0;
  std::vector<double> values;
  std::vector<std::uint16_t> blank;
  std::vector<std::uint8_t> jumps;
  std::vector<Event> events;
  float pace = 1;
  bool operator==(const Snapshot&) const = default;
};

struct Particles {
  std::uint32_t description = 0;
  Tick tick{};
  double time_s = 0;
  std::uint32_t run = 0;
  std::uint32_t round = 0;
  std::uint16_t first = 0;
  std::uint16_t stride = 0;
  Bytes samples;
  bool operator==(const Particles&) const = default;
};

}  // namespace physroom::protocol
