#pragma once

#include <deque>

#include "client/session/pose.hpp"

namespace physroom::session {

/// Where each of a scene's trailed points has been, in scene time. A path never joins across a jump.
class Trails {
 public:
  struct Mark {
    glm::vec3 at;
    double time_s;
  };

  /// Poses come in the order of their time.
  void add(const Pose& pose);

  /// One for each trail of the last pose's description, oldest mark first.
  const std::vector<std::deque<Mark>>& paths() const { return paths_; }

 private:
  std::shared_ptr<const protocol::Description> description_;
  std::uint32_t run_ = 0;
  double time_s_ = 0;
  std::vector<std::uint8_t> jumps_;
  std::vector<std::deque<Mark>> paths_;
};

}  // namespace physroom::session
