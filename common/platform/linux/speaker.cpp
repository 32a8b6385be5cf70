#include "common/platform/speaker.hpp"

#include <AL/al.h>
#include <AL/alc.h>
#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace physroom {
namespace {

/// ALSA and JACK write to standard error for each device that they lack, and cannot be told not to.
class StderrSilencer {
 public:
  StderrSilencer() : saved_(dup(STDERR_FILENO)) {
    const int nowhere = ::open("/dev/null", O_WRONLY | O_CLOEXEC);
    dup2(nowhere, STDERR_FILENO);
    close(nowhere);
  }
  StderrSilencer(const StderrSilencer&) = delete;
  StderrSilencer& operator=(const StderrSilencer&) = delete;
  ~StderrSilencer() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
  }

 private:
  int saved_;
};

class OpenAlSpeaker final : public Speaker {
 public:
  explicit OpenAlSpeaker(ALCcontext* context) : context_(context) {
    alcMakeContextCurrent(context);
    alGenSources(voices, sources_.data());
    alGenBuffers(voices, buffers_.data());
  }
  OpenAlSpeaker(const OpenAlSpeaker&) = delete;
  OpenAlSpeaker& operator=(const OpenAlSpeaker&) = delete;

  ~OpenAlSpeaker() override {
    alDeleteSources(voices, sources_.data());
    alDeleteBuffers(voices, buffers_.data());
    ALCdevice* device = alcGetContextsDevice(context_);
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context_);
    alcCloseDevice(device);
  }

  void play(std::vector<std::int16_t> samples) override {
    next_ = (next_ + 1) % voices;
    const ALuint source = sources_[next_];
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, 0);
    alBufferData(buffers_[next_], AL_FORMAT_MONO16, samples.data(),
                 static_cast<ALsizei>(samples.size() * sizeof(ALshort)), sample_rate_hz);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffers_[next_]));
    alSourcePlay(source);
  }

 private:
  ALCcontext* context_;
  std::array<ALuint, voices> sources_{};
  std::array<ALuint, voices> buffers_{};
  int next_ = 0;
};

}  // namespace

std::unique_ptr<Speaker> Speaker::open() {
  const StderrSilencer hush;
  ALCdevice* device = alcOpenDevice(nullptr);
  if (device == nullptr) return nullptr;
  if (ALCcontext* context = alcCreateContext(device, nullptr))
    return std::make_unique<OpenAlSpeaker>(context);
  alcCloseDevice(device);
  return nullptr;
}

}  // namespace physroom
