#pragma once

#include "client/session/projection.hpp"
#include "common/platform/speaker.hpp"
#include "common/time.hpp"

namespace physroom::ui {

/// Flashes and sounds each of a scene's events once, when the picture reaches it.
class Effects {
 public:
  /// Call it in the canvas's window. `speaker` is null while the sound is off.
  void play(const session::Pose& pose, const session::Projection& projection, Speaker* speaker, Instant now);

 private:
  struct Flash {
    protocol::Event event;
    Instant began;
  };

  std::shared_ptr<const protocol::Description> description_;
  std::uint32_t last_number_ = 0;
  std::vector<Flash> flashes_;
};

}  // namespace physroom::ui
