#pragma once

#include <algorithm>

#include "client/session/picture.hpp"

namespace physroom::instruments {

/// Counts the scene's own seconds, so that it stops in a pause and crawls in slow motion. It counts on
/// through a restart, and a reset or another scene clears it.
class Stopwatch {
 public:
  /// Call it with every picture that is drawn, running or not.
  void watch(const session::Picture& picture, std::uint32_t resets = 0) {
    const bool was_reset = std::exchange(resets_, resets) != resets;
    if (std::exchange(scene_, picture.description->scene) != picture.description->scene || was_reset) {
      is_running_ = false;
      zero();
    }
    // A new run began at 0.
    const double since_s = std::exchange(run_, picture.run) == picture.run ? last_s_ : 0;
    if (is_running_) reading_s_ = std::max(reading_s_ + picture.time_s - since_s, 0.0);
    last_s_ = picture.time_s;
  }

  void start_or_stop() { is_running_ = !is_running_; }
  void zero() { reading_s_ = 0; }
  bool is_running() const { return is_running_; }
  double reading_s() const { return reading_s_; }

 private:
  std::string scene_;
  std::uint32_t run_ = 0;
  std::uint32_t resets_ = 0;
  double last_s_ = 0;
  bool is_running_ = false;
  double reading_s_ = 0;
};

}  // namespace physroom::instruments
