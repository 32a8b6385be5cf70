#include "client/ui/panels/side_panel.hpp"

#include "client/ui/panels/readout_panel.hpp"

namespace physroom::ui {
namespace {

using protocol::Verb;

void draw_run_buttons(const FrameContext& context, protocol::Phase phase) {
  const float width = share_of_row(4);
  const bool running = phase == protocol::Phase::running;
  if (chip(running ? "Pause" : "Start", !running, width))
    context.command(running ? Verb::pause : Verb::start);
  ImGui::SameLine();
  if (chip("Step", false, width)) context.command(Verb::step);
  tooltip("Pause, and move on by one tick");
  ImGui::SameLine();
  if (chip("Restart", false, width)) context.command(Verb::restart);
  tooltip("Start over with these settings, for the whole room");
  ImGui::SameLine();
  if (chip("Reset", false, width)) context.command(Verb::reset);
  tooltip("Go back to the lesson's settings, or the defaults, for the whole room");
}

}  // namespace

void SidePanel::draw(const FrameContext& context, const session::Picture* picture, const Rect& area) {
  const auto& room = context.room;
  const bool may_change = room.may_use(0) && context.link.join_state == session::JoinState::joined;
  begin_panel("panel", area);
  const bool has_steps = room.worksheet && !room.worksheet->steps.empty() && room.progress;
  if (has_steps && std::exchange(offered_, room.worksheet->lesson) != room.worksheet->lesson)
    tab_ = Tab::worksheet;
  if (!has_steps && tab_ == Tab::worksheet) tab_ = Tab::settings;
  worksheet_.save_drafts(context);
  lesson_.draw(room.briefing, !has_steps);
  ImGui::BeginDisabled(!may_change);
  draw_run_buttons(context, picture != nullptr ? picture->phase : protocol::Phase::running);
  settings_.draw_speed(context);
  ImGui::EndDisabled();

  const float tab_width = ImGui::GetContentRegionAvail().x / (room.is_teacher() || has_steps ? 4.0F : 3.0F);
  for (const auto& [label, each] : {std::pair("Steps", Tab::worksheet),
                                    {"Settings", Tab::settings},
                                    {"Readouts", Tab::readouts},
                                    {"View", Tab::view},
                                    {"Class", Tab::teacher}}) {
    if ((each == Tab::teacher && !room.is_teacher()) || (each == Tab::worksheet && !has_steps)) continue;
    if (each != (has_steps ? Tab::worksheet : Tab::settings)) ImGui::SameLine(0, 0);
    if (tab(label, tab_ == each, tab_width)) tab_ = each;
  }

  // Each scene's tab keeps its own place in its scrolling.
  ImGui::BeginChild(
      fmt::format("{} {}", tab_ == Tab::teacher ? "" : room.values.scene, static_cast<int>(tab_)).c_str());
  if (tab_ == Tab::worksheet) worksheet_.draw(context);
  if (tab_ == Tab::view) view_.draw();
  if (tab_ == Tab::teacher) class_.draw(context);
  if (tab_ == Tab::readouts && picture != nullptr) draw_readouts(*picture);
  if (tab_ == Tab::settings && room.description) {
    ImGui::BeginDisabled(!may_change);
    settings_.draw(context, *room.description);
    ImGui::EndDisabled();
  }
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace physroom::ui
