#pragma once

#include <memory>

namespace physroom::sound {

/// Plays struck tones through OpenAL.
class Tones {
 public:
  /// Null, with nothing printed, on a machine that has no sound.
  static std::unique_ptr<Tones> open();
  virtual ~Tones() = default;

  /// `strength` is from 0 to 1.
  virtual void strike(float frequency_hz, float strength) = 0;
};

}  // namespace physroom::sound
