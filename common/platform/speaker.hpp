#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace physroom {

/// Plays short sounds, several at a time.
class Speaker {
 public:
  static constexpr int sample_rate_hz = 44100;
  static constexpr int voices = 16;

  /// Null, with nothing printed, on a machine that has no sound.
  static std::unique_ptr<Speaker> open();
  virtual ~Speaker() = default;

  /// One channel. With every voice in use, the oldest gives way.
  virtual void play(std::vector<std::int16_t> samples) = 0;
};

}  // namespace physroom
