#include "client/ui/stage/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/session/viewer_constants.hpp"

namespace physroom::ui {
namespace {

using protocol::Phase;

void show_beside_pointer(const std::string& words) {
  auto& list = *ImGui::GetForegroundDrawList();
  const vec2 corner = from_im(ImGui::GetMousePos()) + px(26, -30);
  list.AddRectFilled(im(corner - px(8, 4)), im(corner + text_size(words, Font::strong) + px(8, 4)),
                     colour::card, px(6));
  draw_text(list, corner, words, colour::text, Font::strong);
}

bool is_led(const FrameContext& context) {
  return !context.room.briefing.leader.empty() && !context.room.is_replay;
}

}  // namespace

void Canvas::offer_reset(const FrameContext& context, Rect& strip) {
  if (camera_ == protocol::Camera{} || is_led(context)) return;
  ImGui::SetCursorScreenPos(im(cut_left(strip, px(104)).corner + px(8, 7)));
  if (!chip("Reset view", false, px(92), Font::small)) return;
  camera_ = {};
  follow(context, true);
}

void Canvas::update(const FrameContext& context, const session::Pose& pose,
                    const session::Projection& projection) {
  constexpr float zoom_per_notch = 1.12F;
  if (std::exchange(scene_, pose.description().scene) != pose.description().scene) {
    camera_ = {};
    held_.reset();
  }
  const auto before = camera_;
  const auto& area = projection.canvas();
  ImGui::SetCursorScreenPos(im(area.corner));
  ImGui::InvisibleButton("world", im(area.size));
  handle_button(context, pose, projection);
  if (const float notches = ImGui::GetIO().MouseWheel; notches != 0 && ImGui::IsItemHovered()) {
    camera_.zoom = std::clamp(camera_.zoom * std::pow(zoom_per_notch, notches), protocol::min_zoom,
                              session::closest_zoom);
  }
  if (is_led(context)) camera_ = before;
  follow(context, camera_ != before);
}

void Canvas::handle_button(const FrameContext& context, const session::Pose& pose,
                           const session::Projection& projection) {
  const vec2 pointer = from_im(ImGui::GetMousePos());
  const auto& handles = pose.description().handles;
  const auto phase = pose.picture().phase;
  const bool is_down = ImGui::IsItemActive() || ImGui::IsItemDeactivated();
  if (!is_down || ImGui::IsItemActivated()) {
    const bool may_pick = ImGui::IsItemHovered() && context.room.may_use(0);
    held_ = may_pick ? session::pick(pose, projection, pointer, px(8)) : std::nullopt;
    pressed_at_ = pointer;
    has_moved_ = false;
  }
  has_moved_ = has_moved_ || glm::distance(pointer, pressed_at_) > px(3);

  if (held_ && std::ranges::count(context.room.values.locked_handles, held_->handle) > 0) {
    show_beside_pointer("Locked by the teacher");
  } else if (held_ && held_->handle < handles.size() && !context.room.may_use(handles[held_->handle].seat)) {
    show_beside_pointer("Not yours: " + context.room.why_not(handles[held_->handle].seat));
  } else if (held_ && held_->handle < handles.size()) {
    const auto& handle = handles[held_->handle];
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    // A drag begins only once the pointer moves, so that a click changes no setting.
    const auto at = projection.to_plane(pointer);
    if (is_down && at && has_moved_)
      drag_ = {held_->handle, at->x + held_->offset_m.x, at->y + held_->offset_m.y};
    const bool shows_value = drag_ && handle.channel != protocol::no_index;
    show_beside_pointer(shows_value ? pose.picture().reading(handle.channel) : "Drag the " + handle.label);
  } else if (has_moved_) {
    turn(pose.description().view.flat);
  }
  const bool asks_for_a_click = phase == Phase::waiting || phase == Phase::finished || phase == Phase::paused;
  if (ImGui::IsItemDeactivated() && !has_moved_ && asks_for_a_click && context.room.may_use(0))
    context.command(protocol::Verb::start);
}

void Canvas::turn(bool is_flat) {
  constexpr float degrees_per_point = 0.3F;
  const vec2 turn_deg = from_im(ImGui::GetIO().MouseDelta) * degrees_per_point * 100.0F / px(100);
  const float yaw_deg = camera_.yaw_deg + turn_deg.x;
  camera_.yaw_deg = is_flat ? std::clamp(yaw_deg, -session::max_flat_yaw_deg, session::max_flat_yaw_deg)
                            : std::remainder(yaw_deg, 360.0F);
  camera_.pitch_deg =
      std::clamp(camera_.pitch_deg + turn_deg.y / 2, session::min_pitch_deg, session::max_pitch_deg);
}

// The leader's camera comes in steps, so this one closes on it smoothly, by the shorter way round.
void Canvas::follow(const FrameContext& context, bool has_steered) {
  constexpr auto settling_s = static_cast<float>(to_seconds(session::follow_settling_time));
  const auto* me = context.room.me();
  if (me == nullptr || context.room.is_replay ||
      (me->following == protocol::ViewerId{} && context.room.briefing.leader.empty()) ||
      context.room.last_answered < unfollow_request_)
    return;
  if (has_steered) {
    unfollow_request_ = context.ask(protocol::Follow{});
  } else if (const auto& leader = context.room.followed_camera) {
    const float share = 1 - std::exp(-ImGui::GetIO().DeltaTime / settling_s);
    camera_.yaw_deg += share * std::remainder(leader->yaw_deg - camera_.yaw_deg, 360.0F);
    camera_.pitch_deg = std::lerp(camera_.pitch_deg, leader->pitch_deg, share);
    camera_.zoom = std::lerp(camera_.zoom, leader->zoom, share);
  }
}

}  // namespace physroom::ui
