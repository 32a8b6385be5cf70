#include "client/ui/screens/room_screen.hpp"

#include "client/session/viewer_constants.hpp"
#include "client/ui/stage/captions.hpp"
#include "client/ui/stage/roster_card.hpp"

namespace physroom::ui {
namespace {

/// Space stands for the key that the student's seat owns.
KeySet keys_of(const HeldKeys& held, const session::RoomState& room) {
  KeySet keys = held.home_row;
  if (!held.space || !room.description) return keys;
  for (const auto& key : room.description->keys) {
    if (key.seat != 0 && key.seat == room.my_seat()) keys.set(key.key);
  }
  return keys;
}

}  // namespace

void RoomScreen::send_keys(const std::vector<HeldKeys>& states) {
  const auto drag = canvas_.take_drag();
  with_session_([&](session::Session& session, Instant /*now*/) {
    for (const auto& held : states) session.hold(keys_ = keys_of(held, session.room()), drag);
    session.turn(canvas_.camera());
  });
}

// Trails are traced between the frames too, so that they are as smooth on a slow machine as on a fast one.
void RoomScreen::take_picture(session::Session& session, Instant now) {
  constexpr double tracing_s = 1.0 / session::trail_rate_hz;
  auto picture = session.picture(now);
  if (!picture) return;
  if (pose_ && pose_->picture().description == picture->description &&
      !picture->description->trails.empty()) {
    const double missed = std::min((picture->server_s - pose_->picture().server_s) / tracing_s,
                                   double{session::max_trail_steps});
    for (int back = static_cast<int>(missed - 0.5); back > 0; --back) {
      trails_.add(session::Pose(session.picture_at(picture->server_s - back * tracing_s)));
    }
  }
  instruments_.observe(session, *picture);
  trails_.add(pose_.emplace(*std::move(picture)));
}

FrameContext RoomScreen::begin_frame() {
  FrameContext context{.now = Clock::now(), .keys = keys_, .csv_style = panel_.view().csv_style()};
  context.ask = [this](protocol::Request request) {
    std::uint32_t number = 0;
    with_session_(
        [&](session::Session& session, Instant /*now*/) { number = session.ask(std::move(request)); });
    return number;
  };
  context.tell = [this](const Result<std::string>& outcome) { tell(outcome); };
  with_session_([&](session::Session& session, Instant now) {
    context.link = session.link();
    context.is_cut_off =
        now - context.link.heard_at > session::silence_notice_time && !session.room().is_replay;
    context.room = session.room();
    context.export_parts = session.take_export();
    take_picture(session, now);
  });
  return context;
}

bool RoomScreen::draw(render::Renderer& renderer, int framebuffer_height, Rect area) {
  const auto context = begin_frame();
  const auto* picture = pose_ ? &pose_->picture() : nullptr;
  const Rect bar{area.corner, {area.size.x, px(48)}};
  area = cut_bottom(area, area.size.y - bar.size.y);
  if (shown_.panel)
    panel_.draw(context, picture, cut_right(area, std::min(px(356), std::floor(area.size.x / 2))));
  area = instruments_.draw_dock(context, picture, area);
  if (instruments_.take_record() && picture != nullptr)
    with_session_([&](session::Session& session, Instant /*now*/) {
      session.record(*picture, instruments_.hand_readings());
    });

  // Nothing lies over the picture but what belongs to a point of the scene.
  link_card_.note(context);
  if (shown_.roster || shown_.link) {
    auto column = cut_left(area, std::min(px(212), std::floor(area.size.x / 2)));
    if (shown_.link)
      link_card_.draw(context,
                      cut_bottom(column, shown_.roster ? std::min(px(210), std::floor(column.size.y / 2))
                                                       : column.size.y));
    if (shown_.roster) draw_roster(context, column);
  }
  auto strip = cut_bottom(area, std::min(px(42), std::floor(area.size.y / 2)));
  draw_canvas(context, renderer, framebuffer_height, area);
  begin_pane("notices", strip);
  canvas_.offer_reset(context, strip);
  notices_.draw(context, picture, strip);
  ImGui::End();
  return draw_top_bar(context, bar, shown_);
}

void RoomScreen::draw_canvas(const FrameContext& context, render::Renderer& renderer, int framebuffer_height,
                             const Rect& area) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  begin_panel(
      "canvas", area,
      ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::PopStyleVar();
  const auto& view = panel_.view();
  if (pose_) {
    const session::Projection projection(*pose_, canvas_.camera(), area);
    renderer.draw(*pose_, trails_, projection, view.palette(), framebuffer_height);
    effects_.play(*pose_, projection, view.speaker(), context.now);
    LabelLayout layout(*pose_, projection, px(100) / 100);
    const auto tags = instruments_.draw_over(context, *pose_, projection, view.palette(), layout);
    draw_captions(context, *pose_, projection, layout);
    for (const auto& [at, direction, words, ink] : tags) draw_tag(layout, at, direction, words, ink);
    canvas_.update(context, *pose_, projection);
  } else {
    renderer.draw_empty(area, view.palette(), framebuffer_height);
  }
  ImGui::End();
}

}  // namespace physroom::ui
