#pragma once

#include "client/render/renderer.hpp"
#include "client/ui/instruments/instrument_dock.hpp"
#include "client/ui/panels/side_panel.hpp"
#include "client/ui/panels/top_bar.hpp"
#include "client/ui/stage/canvas.hpp"
#include "client/ui/stage/effects.hpp"
#include "client/ui/stage/link_card.hpp"
#include "client/ui/stage/notices.hpp"
#include "client/ui/window/input.hpp"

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
  FrameContext begin_frame();
  void take_picture(session::Session& session, Instant now);
  void draw_canvas(const FrameContext& context, render::Renderer& renderer, int framebuffer_height,
                   const Rect& area);

  std::function<void(const Use&)> with_session_;
  KeySet keys_;
  std::optional<session::Pose> pose_;
  session::Trails trails_;
  Shown shown_;
  Canvas canvas_;
  Notices notices_;
  LinkCard link_card_;
  Effects effects_;
  InstrumentDock instruments_;
  SidePanel panel_;
};

}  // namespace physroom::ui
