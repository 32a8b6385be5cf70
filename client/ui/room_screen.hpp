#pragma once

#include "client/net/client.hpp"
#include "client/render/renderer.hpp"
#include "client/ui/canvas.hpp"
#include "client/ui/effects.hpp"
#include "client/ui/input.hpp"
#include "client/ui/link_card.hpp"
#include "client/ui/notices.hpp"
#include "client/ui/settings_panel.hpp"
#include "client/ui/top_bar.hpp"
#include "client/ui/view_panel.hpp"

namespace physroom::ui {

/// Everything that a student who has joined sees.
class RoomScreen {
 public:
  explicit RoomScreen(net::Client& client) : client_(client) {}

  /// Passes the keys and the drag on, which renews their lease. Call it every frame, drawn or not.
  void send_keys(const std::vector<HeldKeys>& states);

  /// True if the student asked to leave.
  bool draw(render::Renderer& renderer, glm::ivec2 framebuffer);

 private:
  enum class Tab : std::uint8_t { settings, readouts, view };

  void take_picture(session::Session& session, Instant now);
  void draw_canvas(const Context& context, render::Renderer& renderer, const Rect& area,
                   float markers_from_x);
  void draw_panel(const Context& context, const Rect& area);

  net::Client& client_;
  KeySet keys_;
  std::optional<session::Pose> pose_;
  session::Trails trails_;
  Shown shown_;
  Tab tab_ = Tab::settings;
  Canvas canvas_;
  Notices notices_;
  LinkCard link_card_;
  Effects effects_;
  SettingsPanel settings_;
  ViewPanel view_;
};

}  // namespace physroom::ui
