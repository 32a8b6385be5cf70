#include "client/ui/panels/top_bar.hpp"

#include <algorithm>

namespace physroom::ui {
namespace {

/// Draws leftward from `right`, and gives its own left edge.
float draw_link(const FrameContext& context, vec2 right, bool& shows_card) {
  const auto& link = context.link;
  constexpr double poor_loss = 0.1;
  const bool joined = link.join_state == session::JoinState::joined && !context.is_cut_off;
  const double trip_ms = 1000 * to_seconds(link.round_trip);
  const auto words = joined ? fmt::format("{} · {} ms", link.uses_udp ? "UDP" : "TCP",
                                          trip_ms < 1 ? "<1" : fmt::format("{:.0f}", trip_ms))
                            : std::string("Reconnecting");
  const ImU32 health =
      link.loss > poor_loss || link.round_trip > session::poor_round_trip ? colour::warning : colour::good;
  const vec2 size = text_size(words, Font::small);
  const vec2 corner = glm::round(right - vec2(size.x, size.y / 2));
  ImGui::GetWindowDrawList()->AddCircleFilled(im({corner.x - px(11), right.y}), px(4),
                                              joined ? health : colour::error, 16);
  ImGui::SetCursorScreenPos(im(corner));
  text(words, colour::muted, Font::small);
  ImGui::SetCursorScreenPos(im(corner - px(18, 8)));
  if (ImGui::InvisibleButton("link", im(size + px(24, 16)))) shows_card = !shows_card;
  tooltip("Show or hide the round trip, loss and delay");
  return corner.x - px(16);
}

void draw_scene_entry(const FrameContext& context, const protocol::SceneEntry& entry, bool is_current) {
  const auto here = std::ranges::count(context.room.roster.members, entry.name, &protocol::Member::scene);
  ImGui::PushID(entry.name.c_str());
  if (chip(fit_text(entry.title, px(205)), is_current, px(215))) {
    context.ask(protocol::Watch{.scene = entry.name});
    ImGui::CloseCurrentPopup();
  }
  ImGui::PopID();
  if (here == 0) return;
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  text(fmt::format("{} here", here), colour::muted, Font::small);
}

/// The scene's title is the button that opens the menu. Gives its right edge.
float draw_scene_menu(const FrameContext& context, const protocol::Description& scene, vec2 left) {
  const vec2 title = text_size(scene.title, Font::title);
  const vec2 size = vec2(title.x, 0) + px(46, 36);
  const vec2 corner = glm::round(left - vec2(0, size.y / 2));
  ImGui::SetCursorScreenPos(im(corner));
  if (ImGui::InvisibleButton("scene", im(size))) ImGui::OpenPopup("scenes");
  auto& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(corner), im(corner + size), ImGui::IsItemHovered() ? colour::raised : colour::field,
                     px(8));
  draw_text(list, {corner.x + px(10), left.y - title.y / 2}, scene.title, colour::text, Font::title);
  const vec2 caret(corner.x + size.x - px(18), left.y + px(5));
  list.AddTriangleFilled(im(caret), im(caret + px(-6, -8)), im(caret + px(6, -8)), colour::accent);

  ImGui::SetNextWindowPos(im(corner + vec2(0, size.y + px(4))));
  if (ImGui::BeginPopup("scenes", ImGuiWindowFlags_HorizontalScrollbar)) {
    constexpr std::size_t per_column = 13;
    const auto& scenes = context.room.scenes;
    for (std::size_t first = 0; first < scenes.size(); first += per_column) {
      if (first > 0) ImGui::SameLine();
      ImGui::BeginGroup();
      for (const auto& entry : std::span(scenes).subspan(first, std::min(per_column, scenes.size() - first)))
        draw_scene_entry(context, entry, entry.name == scene.scene);
      ImGui::EndGroup();
    }
    ImGui::EndPopup();
  }
  return corner.x + size.x;
}

}  // namespace

bool draw_top_bar(const FrameContext& context, const Rect& area, Shown& shown) {
  begin_panel("top bar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float middle = area.centre().y;
  const float button_width = px(72);
  const float buttons_x =
      area.far_corner().x - px(16) - 3 * button_width - 2 * ImGui::GetStyle().ItemSpacing.x;
  const float link_x =
      context.room.is_replay ? buttons_x : draw_link(context, {buttons_x - px(18), middle}, shown.link);

  if (const auto& scene = context.room.description) {
    const float summary_x = draw_scene_menu(context, *scene, {px(8), middle}) + px(14);
    draw_text(*ImGui::GetWindowDrawList(), {summary_x, middle - px(7)},
              fit_text(scene->summary, link_x - summary_x - px(16), Font::small), colour::muted, Font::small);
  }

  ImGui::SetCursorScreenPos({buttons_x, std::round(middle - ImGui::GetFrameHeight() / 2)});
  if (chip("Room", shown.roster, button_width)) shown.roster = !shown.roster;
  ImGui::SameLine();
  if (chip("Panel", shown.panel, button_width)) shown.panel = !shown.panel;
  ImGui::SameLine();
  const bool leave = chip("Leave", false, button_width);
  ImGui::End();
  return leave;
}

}  // namespace physroom::ui
