#include "client/ui/panels/lesson_card.hpp"

namespace physroom::ui {

void LessonCard::draw(const protocol::Briefing& briefing, bool with_instructions) {
  if (std::exchange(lesson_, briefing.lesson) != briefing.lesson) is_open_ = true;
  if (briefing.lesson.empty()) return;
  const float width = ImGui::GetContentRegionAvail().x;
  const float left = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  text(fit_text(briefing.lesson, width - px(60), Font::strong), colour::accent, Font::strong);
  tooltip(briefing.lesson);
  const bool has_instructions = with_instructions && !briefing.instructions.empty();
  if (has_instructions) {
    ImGui::SameLine(left + width - px(52));
    if (chip(is_open_ ? "Fold" : "Read", false, px(52), Font::small)) is_open_ = !is_open_;
  }
  if (is_open_ && has_instructions) {
    const auto* face = font(Font::small);
    const float needed =
        face->CalcTextSizeA(face->FontSize, FLT_MAX, width, briefing.instructions.c_str()).y + 1;
    ImGui::BeginChild("instructions", {0, std::min(needed, ImGui::GetWindowHeight() / 4)});
    wrapped_text(briefing.instructions, colour::text, Font::small);
    ImGui::EndChild();
  }
  ImGui::Spacing();
  ImGui::Separator();
  ImGui::Spacing();
}

}  // namespace physroom::ui
