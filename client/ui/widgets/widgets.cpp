#include "client/ui/widgets/widgets.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/session/viewer_constants.hpp"

namespace physroom::ui {
namespace {

constexpr ImGuiWindowFlags bare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                  ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                                  ImGuiWindowFlags_NoFocusOnAppearing;

float chip_width(std::string_view label, Font which) {
  return text_size(label, which).x + 2 * ImGui::GetStyle().FramePadding.x;
}

ImU32 lightened(ImU32 face) {
  const auto [r, g, b, a] = ImGui::ColorConvertU32ToFloat4(face);
  return to_imgui(glm::vec3(r, g, b) * 1.38F, a);
}

}  // namespace

void begin_panel(const char* id, const Rect& area, ImGuiWindowFlags more) {
  ImGui::SetNextWindowPos(im(area.corner));
  ImGui::SetNextWindowSize(im(area.size));
  ImGui::Begin(id, nullptr, bare | ImGuiWindowFlags_NoBringToFrontOnFocus | more);
}

void begin_pane(const char* id, const Rect& area, vec2 padding) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(padding));
  ImGui::SetNextWindowPos(im(area.corner));
  ImGui::SetNextWindowSize(im(area.size));
  ImGui::Begin(id, nullptr, bare | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  auto& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(im(area.corner), im(area.far_corner()));
  list.AddRect(im(area.corner - vec2(1, 0)), im(area.far_corner() + vec2(0, 1)), colour::field);
  list.PopClipRect();
}

Rect cut_bottom(Rect& area, float height) {
  area.size.y -= height;
  return {{area.corner.x, area.far_corner().y}, {area.size.x, height}};
}

Rect cut_left(Rect& area, float width) {
  const Rect strip{area.corner, {width, area.size.y}};
  area.corner.x += width;
  area.size.x -= width;
  return strip;
}

Rect cut_right(Rect& area, float width) {
  area.size.x -= width;
  return {{area.far_corner().x, area.corner.y}, {width, area.size.y}};
}

float share_of_row(int parts) {
  const auto count = static_cast<float>(parts);
  return std::floor((ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) /
                    count);
}

void begin_card(const char* id, vec2 at, vec2 pivot, float width, float spare_height) {
  ImGui::SetNextWindowPos(im(at), ImGuiCond_Always, im(pivot));
  ImGui::SetNextWindowSizeConstraints({width, 0}, {width, ImGui::GetIO().DisplaySize.y - spare_height});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(10));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, colour::card);
  ImGui::Begin(id, nullptr, bare | ImGuiWindowFlags_AlwaysAutoResize);
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
}

void text(std::string_view words, ImU32 colour, Font which) {
  ImGui::PushFont(font(which));
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(std::string(words).c_str());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

void wrapped_text(std::string_view words, ImU32 colour, Font which) {
  ImGui::PushTextWrapPos();
  text(words, colour, which);
  ImGui::PopTextWrapPos();
}

void heading(std::string_view words) {
  ImGui::Dummy(im(px(0, 1)));
  text(words, colour::accent, Font::small);
}

void tooltip(std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsAnyMouseDown())
    return;
  // At the foot of the window it would cover the neighbouring buttons.
  if (ImGui::GetItemRectMax().y > ImGui::GetIO().DisplaySize.y - px(60))
    ImGui::SetNextWindowPos(im(from_im(ImGui::GetItemRectMin()) - px(0, 10)), ImGuiCond_Always, {0, 1});
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(px(320));
  text(words, colour::text, Font::small);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

vec2 text_size(std::string_view words, Font which) {
  const auto* face = font(which);
  return glm::ceil(from_im(face->CalcTextSizeA(face->FontSize, FLT_MAX, 0, std::string(words).c_str())));
}

std::string fit_text(std::string_view words, float width, Font which) {
  if (text_size(words, which).x <= width) return std::string(words);
  const auto* face = font(which);
  const char* stop = nullptr;
  face->CalcTextSizeA(face->FontSize, width - text_size("…", which).x, 0, words.begin(), words.end(), &stop);
  return std::string(words.begin(), stop) + "…";
}

void draw_text(ImDrawList& list, vec2 corner, std::string_view words, ImU32 colour, Font which) {
  list.AddText(font(which), font(which)->FontSize, im(glm::round(corner)), colour,
               std::string(words).c_str());
}

void draw_tag(LabelLayout& layout, vec2 at, vec2 direction, std::string_view words, ImU32 ink) {
  const vec2 size = text_size(words, Font::small) + px(10, 4);
  const vec2 wanted = at + direction * (size / 2.0F + px(10));
  const auto area = layout.place(wanted, size, session::tag_reach);
  if (!area) return;
  auto& list = *ImGui::GetWindowDrawList();
  if (glm::distance(area->centre(), wanted) > px(session::leader_distance))
    list.AddLine(im(at), im(glm::clamp(at, area->corner, area->far_corner())), ink);
  list.AddRectFilled(im(area->corner), im(area->far_corner()), colour::card, px(5));
  draw_text(list, area->corner + px(5, 2), words, ink, Font::small);
}

vec2 key_cap_size(std::string_view letter) {
  return {std::max(px(22), text_size(letter, Font::strong).x + px(12)), px(22)};
}

void draw_key_cap(ImDrawList& list, vec2 corner, std::string_view letter, ImU32 face, ImU32 ink) {
  const vec2 size = key_cap_size(letter);
  list.AddRectFilled(im(corner), im(corner + size), face, px(5));
  draw_text(list, corner + (size - text_size(letter, Font::strong)) / 2.0F, letter, ink, Font::strong);
}

bool chip(std::string_view label, bool chosen, float width, Font which, ImU32 face) {
  const vec2 size(width > 0 ? width : chip_width(label, which),
                  font(which)->FontSize + 2 * ImGui::GetStyle().FramePadding.y);
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  ImGui::PushID(static_cast<int>(std::hash<std::string_view>()(label)));
  const bool pressed = ImGui::InvisibleButton("chip", im(size));
  ImGui::PopID();
  const ImU32 idle = ImGui::IsItemHovered() ? lightened(face) : face;
  auto& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(corner), im(corner + size),
                     ImGui::GetColorU32(chosen || ImGui::IsItemActive() ? colour::chosen : idle),
                     ImGui::GetStyle().FrameRounding);
  const auto shown = fit_text(label, size.x - px(4), which);
  draw_text(list, corner + (size - text_size(shown, which)) / 2.0F, shown, ImGui::GetColorU32(colour::text),
            which);
  return pressed;
}

void flow_before_chip(std::string_view label, Font which) {
  ImGui::SameLine(0, px(5));
  if (ImGui::GetContentRegionAvail().x < chip_width(label, which)) ImGui::NewLine();
}

bool entry(const char* hint, std::string& typed, const char* button, float width) {
  const float button_width = px(72);
  ImGui::PushID(button);
  ImGui::SetNextItemWidth(width - button_width - px(4));
  const bool entered = ImGui::InputTextWithHint("", hint, &typed, ImGuiInputTextFlags_EnterReturnsTrue);
  ImGui::PopID();
  ImGui::SameLine(0, px(4));
  return (chip(button, false, button_width) || entered) && !typed.empty();
}

void draw_scope(std::string_view label, bool& all_rooms) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  ImGui::Spacing();
  ImGui::AlignTextToFramePadding();
  text(label, colour::accent, Font::small);
  ImGui::SameLine(right - px(2 * 88 + 4));
  if (chip("this room", !all_rooms, px(88), Font::small)) all_rooms = false;
  ImGui::SameLine(0, px(4));
  if (chip("all rooms", all_rooms, px(88), Font::small)) all_rooms = true;
}

bool tab(const char* label, bool chosen, float width) {
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  const vec2 size(std::floor(width), px(32));
  const bool pressed = ImGui::InvisibleButton(label, im(size));
  auto& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled({corner.x, corner.y + size.y - px(2)}, im(corner + size),
                     chosen ? colour::accent : colour::field);
  draw_text(list, corner + (size - text_size(label, Font::strong)) / 2.0F, label,
            chosen || ImGui::IsItemHovered() ? colour::text : colour::muted, Font::strong);
  return pressed;
}

bool slider(const char* id, float& share, float width) {
  const float knob = px(7);
  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  const vec2 left = corner + vec2(knob, std::round(ImGui::GetFrameHeight() / 2));
  const float travel = width - 2 * knob;
  ImGui::InvisibleButton(id, {width, ImGui::GetFrameHeight()});
  const bool dragged = ImGui::IsItemActive() && ImGui::IsMousePosValid();
  if (dragged) share = (ImGui::GetMousePos().x - left.x) / travel;
  share = std::clamp(share, 0.0F, 1.0F);

  auto& list = *ImGui::GetWindowDrawList();
  const vec2 half(0, px(2));
  const vec2 at = left + vec2(travel * share, 0);
  list.AddRectFilled(im(left - half), im(left + vec2(travel, 0) + half), ImGui::GetColorU32(colour::raised),
                     half.y);
  list.AddRectFilled(im(left - half), im(at + half), ImGui::GetColorU32(colour::accent), half.y);
  list.AddCircleFilled(im(at), knob,
                       ImGui::GetColorU32(dragged || ImGui::IsItemHovered() ? colour::text : colour::accent),
                       24);
  return dragged;
}

}  // namespace physroom::ui
