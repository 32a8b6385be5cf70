#include "client/ui/room_screen.hpp"

#include "client/ui/captions.hpp"
#include "client/ui/readout_panel.hpp"
#include "client/ui/roster_card.hpp"

namespace physroom::ui {
namespace {

using protocol::Verb;

/// Space stands for the key that the student's seat owns.
KeySet keys_of(const HeldKeys& held, const session::RoomState& room) {
  KeySet keys = held.home_row;
  if (!held.space || !room.description) return keys;
  for (const auto& key : room.description->keys) {
    if (key.seat != 0 && key.seat == room.my_seat()) keys.set(key.key);
  }
  return keys;
}

float share_of_row(int parts) {
  const auto count = static_cast<float>(parts);
  return std::floor((ImGui::GetContentRegionAvail().x - (count - 1) * ImGui::GetStyle().ItemSpacing.x) /
                    count);
}

void draw_run_buttons(const Context& context, protocol::Phase phase) {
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
  tooltip("Go back to the default settings, for the whole room");
}

}  // namespace

void RoomScreen::send_keys(const std::vector<HeldKeys>& states) {
  const auto drag = canvas_.take_drag();
  client_.with([&](session::Session& session) {
    for (const auto& held : states) session.hold(keys_ = keys_of(held, session.room()), drag);
    session.turn(canvas_.camera());
  });
}

// Trails are traced between the frames too, so that they are as smooth on a slow machine as on a fast one.
void RoomScreen::take_picture(session::Session& session, Instant now) {
  constexpr double tracing_s = 1.0 / 120;
  constexpr int most_traced = 100;
  auto picture = session.picture(now);
  if (!picture) return;
  if (pose_ && pose_->picture().description == picture->description &&
      !picture->description->trails.empty()) {
    const double missed =
        std::min((picture->server_s - pose_->picture().server_s) / tracing_s, double{most_traced});
    for (int back = static_cast<int>(missed - 0.5); back > 0; --back) {
      trails_.add(session::Pose(session.picture_at(picture->server_s - back * tracing_s)));
    }
  }
  trails_.add(pose_.emplace(*std::move(picture)));
}

bool RoomScreen::draw(render::Renderer& renderer, glm::ivec2 framebuffer) {
  Context context{.keys = keys_,
                  .ask = [this](protocol::Request request) { return client_.ask(std::move(request)); }};
  client_.with([&](session::Session& session) {
    context.now = Clock::now();
    context.link = session.link();
    context.room = session.room();
    take_picture(session, context.now);
  });

  const vec2 whole = framebuffer;
  const Rect bar{{0, 0}, {whole.x, px(48)}};
  const float panel_width = shown_.panel ? std::min(px(356), std::floor(whole.x / 2)) : 0;
  const Rect canvas{{0, bar.size.y}, whole - vec2(panel_width, bar.size.y)};

  const float roster_edge = shown_.roster ? draw_roster(context, canvas.corner + px(12, 12)) : 0;
  draw_canvas(context, renderer, canvas, roster_edge + px(8));
  link_card_.note(context);
  if (shown_.link) link_card_.draw(context, {canvas.far_corner().x - px(12), canvas.corner.y + px(72)});
  if (shown_.panel) draw_panel(context, {{canvas.size.x, bar.size.y}, {panel_width, canvas.size.y}});
  return draw_top_bar(context, bar, shown_);
}

void RoomScreen::draw_canvas(const Context& context, render::Renderer& renderer, const Rect& area,
                             float markers_from_x) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  begin_panel(
      "canvas", area,
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  const auto height = static_cast<int>(area.far_corner().y);
  if (pose_) {
    const session::Lens lens(*pose_, canvas_.camera(), area);
    renderer.draw(*pose_, trails_, lens, view_.palette(), height);
    effects_.play(*pose_, lens, view_.tones(), context.now);
    draw_captions(context, *pose_, lens, view_.palette(), markers_from_x);
    draw_banner(context, pose_->picture(), area);
    canvas_.update(context, *pose_, lens);
  } else {
    renderer.draw_empty(area, view_.palette(), height);
  }
  notices_.draw(context, area);
  ImGui::End();
}

void RoomScreen::draw_panel(const Context& context, const Rect& area) {
  const bool may_change = context.room.may_use(0) && context.link.standing == session::Standing::joined;
  begin_panel("panel", area);
  ImGui::BeginDisabled(!may_change);
  draw_run_buttons(context, pose_ ? pose_->picture().phase : protocol::Phase::running);
  settings_.draw_speed(context);
  ImGui::EndDisabled();

  const float tab_width = ImGui::GetContentRegionAvail().x / 3;
  for (const auto& [label, each] :
       {std::pair("Settings", Tab::settings), {"Readouts", Tab::readouts}, {"View", Tab::view}}) {
    if (each != Tab::settings) ImGui::SameLine(0, 0);
    if (tab(label, tab_ == each, tab_width)) tab_ = each;
  }

  // Each scene's tab keeps its own place in its scrolling.
  ImGui::BeginChild(fmt::format("{} {}", context.room.values.scene, static_cast<int>(tab_)).c_str());
  if (tab_ == Tab::view) view_.draw();
  if (tab_ == Tab::readouts && pose_) draw_readouts(pose_->picture());
  if (tab_ == Tab::settings && context.room.description) {
    ImGui::BeginDisabled(!may_change);
    settings_.draw(context, *context.room.description);
    ImGui::EndDisabled();
  }
  ImGui::EndChild();
  ImGui::End();
}

}  // namespace physroom::ui
