#include "client/ui/stage/roster_card.hpp"

#include <algorithm>

#include "client/render/palette.hpp"

namespace physroom::ui {
namespace {

ImU32 seat_colour(const session::RoomState& room, int seat) {
  if (!room.description) return colour::muted;
  const auto& labels = room.description->labels;
  const auto label = std::ranges::find(labels, seat, &protocol::Label::seat);
  const auto own = label != labels.end() ? label->colour : std::nullopt;
  return own ? to_imgui(render::from_rgb(*own)) : colour::muted;
}

void draw_member(const FrameContext& context, const protocol::Member& member) {
  const auto* me = context.room.me();
  const bool is_me = &member == me;
  const bool followed = me != nullptr && me->following == member.viewer;
  const bool can_follow = !is_me && !member.absent && !context.room.is_replay;
  const float button_width = px(followed ? 72 : 54);
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;

  const std::string_view note = is_me ? "you" : member.absent ? "away" : "";
  const float room = ImGui::GetContentRegionAvail().x - (can_follow ? button_width : px(38)) - px(4);
  text(fit_text(member.name, room), member.absent ? colour::muted : colour::text,
       is_me ? Font::strong : Font::body);
  tooltip(
      fmt::format("{}{} is looking at {}", member.name, member.teacher ? " (teacher)" : "", member.scene));
  if (!can_follow) {
    ImGui::SameLine(right - text_size(note, Font::small).x);
    text(note, colour::muted, Font::small);
    return;
  }
  ImGui::SameLine(right - button_width);
  ImGui::PushID(static_cast<int>(member.viewer));
  if (chip(followed ? "Following" : "Follow", followed, button_width, Font::small)) {
    context.ask(protocol::Follow{.viewer = followed ? protocol::ViewerId{} : member.viewer});
  }
  ImGui::PopID();
}

void draw_seat(const FrameContext& context, int seat) {
  const auto* member = context.room.occupant(seat);
  const vec2 centre = from_im(ImGui::GetCursorScreenPos()) + px(5, 9);
  ImGui::GetWindowDrawList()->AddCircleFilled(im(centre), px(5), seat_colour(context.room, seat), 20);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + px(16));
  text(std::to_string(seat), colour::muted);
  ImGui::SameLine();
  if (member != nullptr) {
    draw_member(context, *member);
  } else {
    text("free", colour::muted);
  }
}

}  // namespace

void draw_roster(const FrameContext& context, const Rect& area) {
  const auto& roster = context.room.roster;
  const float width = area.size.x;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(12, 10)));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(px(6, 1)));
  begin_panel("roster", area);
  text(fit_text("Room " + roster.room, width - px(24), Font::strong), colour::accent, Font::strong);
  for (int seat = 1; seat <= protocol::seats_per_room; ++seat) draw_seat(context, seat);

  const auto watching = std::ranges::count(roster.members, 0, &protocol::Member::seat) + roster.unlisted;
  if (watching > 0) {
    ImGui::SetNextItemOpen(watching <= 3, ImGuiCond_Once);
    if (ImGui::TreeNodeEx("watching", ImGuiTreeNodeFlags_NoTreePushOnOpen, "%d watching",
                          static_cast<int>(watching))) {
      for (const auto& member : roster.members) {
        if (member.seat == 0) draw_member(context, member);
      }
    }
  }
  if (const auto& code = context.room.briefing.personal_code; !code.empty()) {
    text("Your personal code: " + code, colour::muted, Font::small);
    tooltip("It makes you the same student on another computer, or after you press Leave");
  }
  ImGui::End();
  ImGui::PopStyleVar(2);
}

}  // namespace physroom::ui
