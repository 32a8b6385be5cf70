#include "common/platform/speaker.hpp"

#include "common/platform/windows/win32.hpp"
// It needs that first.
#include <mmsystem.h>

#include <array>

namespace physroom {
namespace {

/// A stream of its own, which Windows mixes with the others.
class Voice {
 public:
  Voice() {
    const WAVEFORMATEX format{.wFormatTag = WAVE_FORMAT_PCM,
                              .nChannels = 1,
                              .nSamplesPerSec = Speaker::sample_rate_hz,
                              .nAvgBytesPerSec = 2 * Speaker::sample_rate_hz,
                              .nBlockAlign = 2,
                              .wBitsPerSample = 16};
    if (waveOutOpen(&device_, WAVE_MAPPER, &format, 0, 0, CALLBACK_NULL) != MMSYSERR_NOERROR)
      device_ = nullptr;
  }
  Voice(const Voice&) = delete;
  Voice& operator=(const Voice&) = delete;
  ~Voice() {
    silence();
    waveOutClose(device_);
  }

  bool is_open() const { return device_ != nullptr; }

  void play(std::vector<std::int16_t> samples) {
    silence();
    samples_ = std::move(samples);
    block_ = {.lpData = reinterpret_cast<char*>(samples_.data()),
              .dwBufferLength = static_cast<DWORD>(2 * samples_.size())};
    waveOutPrepareHeader(device_, &block_, sizeof block_);
    waveOutWrite(device_, &block_, sizeof block_);
  }

 private:
  /// Windows reads the samples until this is done.
  void silence() {
    waveOutReset(device_);
    waveOutUnprepareHeader(device_, &block_, sizeof block_);
  }

  HWAVEOUT device_ = nullptr;
  WAVEHDR block_{};
  std::vector<std::int16_t> samples_;
};

class WaveSpeaker final : public Speaker {
 public:
  bool is_open() const { return voices_[0].is_open(); }

  void play(std::vector<std::int16_t> samples) override {
    next_ = (next_ + 1) % voices;
    voices_[next_].play(std::move(samples));
  }

 private:
  std::array<Voice, voices> voices_;
  int next_ = 0;
};

}  // namespace

std::unique_ptr<Speaker> Speaker::open() {
  auto speaker = std::make_unique<WaveSpeaker>();
  return speaker->is_open() ? std::move(speaker) : nullptr;
}

}  // namespace physroom
