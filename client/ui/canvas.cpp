#include "client/ui/canvas.hpp"

#include <algorithm>
#include <cmath>

namespace physroom::ui {

void Canvas::update(const Context& context, const Rect& area) {
  const auto* me = context.room.me();
  const bool following = me != nullptr && me->following != protocol::ViewerId{};
  if (steer(area)) {
    if (following && context.room.last_answered >= unfollow_request_)
      unfollow_request_ = context.ask(protocol::Follow{});
  } else if (following && context.room.followed_camera) {
    glide_to(*context.room.followed_camera);
  }
}

/// Says whether the student moved the camera.
bool Canvas::steer(const Rect& area) {
  constexpr float degrees_per_point = 0.3F;
  constexpr float zoom_per_notch = 1.12F;
  ImGui::SetCursorScreenPos(im(area.corner));
  ImGui::InvisibleButton("world", im(area.size));
  const auto before = camera_;
  const auto& io = ImGui::GetIO();
  if ((ImGui::IsItemActive() && !ImGui::IsItemActivated()) || ImGui::IsItemDeactivated()) {
    const vec2 turn_deg = from_im(io.MouseDelta) * degrees_per_point * 100.0F / px(100);
    camera_.yaw_deg = std::remainder(camera_.yaw_deg + turn_deg.x, 360.0F);
    camera_.pitch_deg = std::clamp(camera_.pitch_deg + turn_deg.y / 2, -8.0F, 70.0F);
  }
  if (ImGui::IsItemHovered()) {
    camera_.zoom =
        std::clamp(camera_.zoom * std::pow(zoom_per_notch, io.MouseWheel), protocol::min_zoom, 3.5F);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) camera_ = {};
  }
  return camera_ != before;
}

// The leader's camera comes in steps, so this one closes on it smoothly, by the shorter way round.
void Canvas::glide_to(const protocol::Camera& leader) {
  constexpr float settling_s = 0.06F;
  const float share = 1 - std::exp(-ImGui::GetIO().DeltaTime / settling_s);
  camera_.yaw_deg += share * std::remainder(leader.yaw_deg - camera_.yaw_deg, 360.0F);
  camera_.pitch_deg = std::lerp(camera_.pitch_deg, leader.pitch_deg, share);
  camera_.zoom = std::lerp(camera_.zoom, leader.zoom, share);
}

}  // namespace physroom::ui
