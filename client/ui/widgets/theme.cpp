#include "client/ui/widgets/theme.hpp"

#include <array>
#include <cmath>
#include <filesystem>

#include "common/platform/folders.hpp"

namespace physroom::ui {
namespace {

float current_scale = 1;

void add_font(const char* file, float size) {
  // Latin, Greek, Cyrillic, punctuation, superscripts, and the signs −, √, ≈, ≤ and ≥.
  static constexpr std::array<ImWchar, 19> ranges{0x20,   0x24F,  0x370,  0x52F,  0x1E00, 0x1EFF, 0x2010,
                                                  0x203A, 0x2070, 0x209F, 0x2212, 0x2212, 0x221A, 0x221A,
                                                  0x2248, 0x2248, 0x2264, 0x2265, 0};
  const auto path = font_folder() / file;
  if (!exists(path)) throw std::runtime_error(path.string() + " is missing: install fonts-roboto-unhinted");
  ImFontConfig config;
  config.OversampleH = 2;
  config.RasterizerMultiply = 1.15F;
  ImGui::GetIO().Fonts->AddFontFromFileTTF(path.string().c_str(), px(size), &config, ranges.data());
}

void set_colours(ImGuiStyle& style) {
  const auto paint = [&](ImU32 colour, std::initializer_list<ImGuiCol> parts) {
    for (const auto part : parts) style.Colors[part] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  paint(colour::text, {ImGuiCol_Text});
  paint(colour::muted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  paint(colour::panel, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
  paint(colour::field, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_TableBorderLight});
  paint(colour::raised,
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_Border,
         ImGuiCol_HeaderHovered, ImGuiCol_ScrollbarGrab, ImGuiCol_ScrollbarGrabHovered});
  paint(colour::chosen,
        {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
  paint(colour::accent, {ImGuiCol_CheckMark});
  paint(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight});
}

}  // namespace

ImU32 to_imgui(const glm::vec3& srgb, float alpha) {
  return ImGui::ColorConvertFloat4ToU32({srgb.r, srgb.g, srgb.b, alpha});
}

ImFont* font(Font which) { return ImGui::GetIO().Fonts->Fonts[static_cast<int>(which)]; }

float px(float length) { return std::round(length * current_scale); }
vec2 px(float x, float y) { return {px(x), px(y)}; }

void apply_theme(float scale) {
  current_scale = scale;
  ImGuiStyle style;
  style.WindowPadding = {16, 12};
  style.FramePadding = {8, 5};
  style.ItemSpacing = {8, 6};
  style.CellPadding = {4, 4};
  style.WindowBorderSize = 0;
  style.FrameRounding = style.PopupRounding = style.ScrollbarRounding = 6;
  style.ScrollbarSize = 10;
  style.WindowMinSize = {8, 8};
  style.DisabledAlpha = 0.5F;
  style.ScaleAllSizes(scale);
  set_colours(style);
  ImGui::GetStyle() = style;

  ImGui::GetIO().Fonts->Clear();  // they are added in the order of Font
  add_font("Roboto-Regular.ttf", 17);
  add_font("Roboto-Regular.ttf", 15);
  add_font("Roboto-Medium.ttf", 17);
  add_font("Roboto-Medium.ttf", 24);
}

}  // namespace physroom::ui
