#include "client/sound/tones.hpp"

#include <algorithm>
#include <complex>
#include <numbers>

namespace physroom::sound {

// A free bar's first three modes stand as 1 : 2.756 : 5.404, and the higher ones die sooner.
void strike(Speaker& speaker, double frequency_hz, double strength) {
  constexpr int sample_rate_hz = Speaker::sample_rate_hz;
  struct Mode {
    double ratio;
    double loudness;
    double dies_s;
  };
  constexpr double attack_samples = 60;
  std::vector<std::int16_t> samples(std::size_t{2} * sample_rate_hz);
  for (const auto& [ratio, loudness, dies_s] :
       {Mode{1, 0.6, 0.4}, Mode{2.756, 0.25, 0.15}, Mode{5.404, 0.1, 0.06}}) {
    if (frequency_hz * ratio > sample_rate_hz / 2.2) break;
    const auto step = std::exp(std::complex(-1 / dies_s, 2 * std::numbers::pi * frequency_hz * ratio) /
                               double{sample_rate_hz});
    std::complex<double> wave = 0.6 * std::clamp(strength, 0.0, 1.0) * loudness * 32767;
    for (std::size_t i = 0; i < samples.size(); ++i, wave *= step) {
      samples[i] = static_cast<std::int16_t>(
          samples[i] + wave.imag() * std::min(static_cast<double>(i) / attack_samples, 1.0));
    }
  }
  speaker.play(std::move(samples));
}

}  // namespace physroom::sound
