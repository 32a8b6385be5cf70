#pragma once

#include "client/ui/context.hpp"
#include "client/ui/widgets.hpp"

namespace physroom::ui {

/// The mouse on the picture: a drag turns the world, the wheel zooms, and a double click undoes both.
class Canvas {
 public:
  /// Call it inside the canvas's window, after anything there that can be clicked.
  void update(const Context& context, const Rect& area);

  const protocol::Camera& camera() const { return camera_; }

 private:
  bool steer(const Rect& area);
  void glide_to(const protocol::Camera& leader);

  protocol::Camera camera_;
  std::uint32_t unfollow_request_ = 0;
};

}  // namespace physroom::ui
