#pragma once

#include "client/session/picking.hpp"
#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The mouse on the picture. A click starts the scene, a drag moves a handle or turns the world, and the
/// wheel zooms.
class Canvas {
 public:
  /// Call it inside the canvas's window, after anything there that can be clicked.
  void update(const FrameContext& context, const session::Pose& pose, const session::Projection& projection);

  /// While the view is turned, takes the left end of the strip for a button that turns it back.
  void offer_reset(const FrameContext& context, Rect& strip);

  const protocol::Camera& camera() const { return camera_; }
  /// The drag of the last update. With no update since the last call there is none, so it is let go.
  std::optional<protocol::Drag> take_drag() { return std::exchange(drag_, std::nullopt); }

 private:
  void handle_button(const FrameContext& context, const session::Pose& pose,
                     const session::Projection& projection);
  void turn(bool is_flat);
  void follow(const FrameContext& context, bool has_steered);

  std::string scene_;
  protocol::Camera camera_;
  std::uint32_t unfollow_request_ = 0;

  std::optional<session::Pick> held_;
  vec2 pressed_at_{0};
  bool has_moved_ = false;
  std::optional<protocol::Drag> drag_;
};

}  // namespace physroom::ui
