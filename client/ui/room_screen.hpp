#pragma once

#include "client/render/renderer.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/input.hpp"
#include "client/ui/instruments.hpp"
#include "client/ui/link_card.hpp"
#include "client/ui/notices.hpp"
#include "client/ui/side_panel.hpp"
#include "client/ui/top_bar.hpp"

namespace physroom::ui {

/// Everything that a student who has joined sees, live or in a replay.
class RoomScreen {
 public:
  /// Is given the session to itself, and the time on the session's clock.
  using Use = std::function<void(session::Session&, Instant)>;

  explicit RoomScreen(std::function<void(const Use&)> with_session)
      : with_session_(std::move(with_session)) {}

  /// Passes the keys and the drag on, which renews their lease. Call it every frame, drawn or not.
  void send_keys(const std::vector<HeldKeys>& states);
  void tell(const Result<std::string>& outcome) { notices_.tell(outcome); }

  /// True if the student asked to leave.
  bool draw(render::Renderer& renderer, int framebuffer_height, Rect area);

 private:
  Context begin_frame();
  void take_picture(session::Session& session, Instant now);
  void draw_canvas(const Context& context, render::Renderer& renderer, int framebuffer_height,
                   const Rect& area, float markers_from_x);

  std::function<void(const Use&)> with_session_;
  KeySet keys_;
  std::optional<session::Pose> pose_;
  session::Trails trails_;
  Shown shown_;
  Canvas canvas_;
  Notices notices_;
  LinkCard link_card_;
  Effects effects_;
  Instruments instruments_;
  SidePanel panel_;
};

}  // namespace physroom::ui
