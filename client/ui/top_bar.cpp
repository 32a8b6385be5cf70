#include "client/ui/top_bar.hpp"

namespace physroom::ui {
namespace {

/// Draws leftward from `right`, and gives its own left edge.
float draw_link(const session::LinkStatus& link, vec2 right) {
  constexpr double poor_loss = 0.1;
  const bool joined = link.standing == session::Standing::joined;
  const double trip_ms = 1000 * to_seconds(link.round_trip);
  const auto words = joined ? fmt::format("{} · {} ms", link.uses_udp ? "UDP" : "TCP",
                                          trip_ms < 1 ? "<1" : fmt::format("{:.0f}", trip_ms))
                            : std::string("Reconnecting");
  const ImU32 health = link.loss > poor_loss || link.round_trip > 250ms ? colour::warning : colour::good;
  const vec2 size = text_size(words, Font::small);
  const vec2 corner = glm::round(right - vec2(size.x, size.y / 2));
  ImGui::GetWindowDrawList()->AddCircleFilled(im({corner.x - px(11), right.y}), px(4),
                                              joined ? health : colour::error, 16);
  ImGui::SetCursorScreenPos(im(corner));
  text(words, colour::muted, Font::small);
  tooltip(fmt::format("Round trip {:.1f} ms\nSnapshots missed {:.0f}%\nDrawn {:.0f} ms behind", trip_ms,
                      100 * link.loss, 1000 * link.delay_s));
  return corner.x - px(16);
}

}  // namespace

bool draw_top_bar(const Context& context, const Rect& area, Shown& shown) {
  begin_panel("top bar", area, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  const float middle = area.centre().y;
  const float button_width = px(72);
  const float buttons_x =
      area.far_corner().x - px(16) - 3 * button_width - 2 * ImGui::GetStyle().ItemSpacing.x;
  const float link_x = draw_link(context.link, {buttons_x - px(18), middle});

  if (const auto& scene = context.room.description) {
    auto& list = *ImGui::GetWindowDrawList();
    const vec2 title = text_size(scene->title, Font::title);
    const float summary_x = px(16) + title.x + px(16);
    draw_text(list, {px(16), middle - title.y / 2}, scene->title, colour::text, Font::title);
    draw_text(list, {summary_x, middle - px(6)},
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
