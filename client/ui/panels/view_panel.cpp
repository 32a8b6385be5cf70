#include "client/ui/panels/view_panel.hpp"

#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

void ViewPanel::draw() {
  heading("Sound");
  if (chip("off", !speaker_, px(56))) speaker_.reset();
  ImGui::SameLine();
  if (chip("on", speaker_ != nullptr, px(56)) && !speaker_) {
    speaker_ = Speaker::open();
    found_no_sound_ = !speaker_;
  }
  if (found_no_sound_) {
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text("This machine has no sound.", colour::muted, Font::small);
  }

  heading("Colours, on this screen alone");
  if (chip("Exchange")) std::swap(palette_.background, palette_.foreground);
  ImGui::SameLine();
  if (chip("Usual colours")) palette_ = {};
  constexpr ImGuiColorEditFlags picker = ImGuiColorEditFlags_NoSidePreview |
                                         ImGuiColorEditFlags_NoSmallPreview | ImGuiColorEditFlags_NoLabel |
                                         ImGuiColorEditFlags_NoOptions | ImGuiColorEditFlags_DisplayHex;
  const float width = std::floor((ImGui::GetContentRegionAvail().x - px(16)) / 2);
  for (const auto& [name, value] :
       {std::pair("Background", &palette_.background), {"Foreground", &palette_.foreground}}) {
    if (value == &palette_.foreground) ImGui::SameLine(0, px(16));
    ImGui::BeginGroup();
    ImGui::AlignTextToFramePadding();
    text(name);
    ImGui::SetNextItemWidth(width);
    ImGui::ColorPicker3(name, &value->x, picker);
    ImGui::EndGroup();
  }

  heading("Saved CSV files");
  if (chip("1.5, 2.5", csv_style_ == CsvStyle::commas)) csv_style_ = CsvStyle::commas;
  tooltip("Decimal points, with commas between");
  ImGui::SameLine();
  if (chip("1,5; 2,5", csv_style_ == CsvStyle::semicolons)) csv_style_ = CsvStyle::semicolons;
  tooltip("Decimal commas, with semicolons between");
}

}  // namespace physroom::ui
