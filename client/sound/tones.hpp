#pragma once

#include "common/platform/speaker.hpp"

namespace physroom::sound {

/// Plays the tone of a struck bar. `strength` is from 0 to 1.
void strike(Speaker& speaker, double frequency_hz, double strength);

}  // namespace physroom::sound
