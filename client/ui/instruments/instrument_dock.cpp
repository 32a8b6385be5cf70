#include "client/ui/instruments/instrument_dock.hpp"

#include <algorithm>

#include "common/number.hpp"

namespace physroom::ui {

void InstrumentDock::observe(session::Session& session, const session::Picture& picture) {
  // At the very start the drawn time is before the snapshot that is shown.
  const double shown_s = static_cast<double>(number_of(picture.tick)) / session.room().tick_rate_hz;
  for (const auto& sample : session.take_samples(std::max(picture.server_s, shown_s))) graph_.add(sample);
  stopwatch_.watch(picture, session.room().values.resets);
  session.want_table(shown_.table ? std::optional(table_.class_name()) : std::nullopt);
  if (std::exchange(scene_, picture.description->scene) == picture.description->scene) return;
  ruler_ = {};
  protractor_ = {};
}

Rect InstrumentDock::draw_dock(const FrameContext& context, const session::Picture* picture, Rect area) {
  table_.continue_export(context);
  draw_bar(context, cut_bottom(area, px(40)));
  if (shown_.stopwatch) draw_stopwatch(cut_bottom(area, px(42)));
  const bool has_bars = shown_.energy && picture != nullptr && has_energies(*picture->description);
  if (!shown_.graph && !shown_.table && !has_bars) return area;
  if (!shown_.graph && !shown_.table) {
    energy_.draw(*picture, cut_bottom(area, std::floor(std::min(px(170), area.size.y * 0.42F))));
    return area;
  }

  // Side by side where both can be read, and otherwise one above the other.
  const float bars_width = has_bars ? std::min(px(264), std::floor(area.size.x / 3)) : 0;
  const bool is_stacked = shown_.graph && shown_.table && area.size.x - bars_width < px(900);
  auto dock = cut_bottom(
      area, std::floor(std::min(px(is_stacked ? 380 : 250), area.size.y * (is_stacked ? 0.6F : 0.42F))));
  if (shown_.table && is_stacked) table_.draw(context, cut_bottom(dock, std::floor(dock.size.y * 0.42F)));
  if (has_bars) energy_.draw(*picture, cut_right(dock, bars_width));
  if (shown_.table && !is_stacked)
    table_.draw(context, shown_.graph ? cut_right(dock, std::floor(dock.size.x * 0.47F)) : dock);
  if (shown_.graph) graph_.draw(context, dock);
  return area;
}

void InstrumentDock::draw_bar(const FrameContext& context, const Rect& area) {
  struct Switch {
    const char* label;
    bool* is_on;
    bool is_offered;
    const char* help;
  };
  const auto& scene = context.room.description;
  const auto has_arrows = [&](protocol::ArrowKind kind) {
    return scene && std::ranges::count(scene->arrows, kind, &protocol::Arrow::kind) > 0;
  };
  std::vector switches{
      Switch{"Table", &shown_.table, true, "The rows that have been recorded"},
      Switch{"Graph", &shown_.graph, true, "Any readout against time, or against another"},
      Switch{"Energy", &shown_.energy, scene && has_energies(*scene), "A bar for each form of energy"},
      Switch{"Velocity", &shown_.arrows.velocity, has_arrows(protocol::ArrowKind::velocity),
             "Velocity arrows"},
      Switch{"Forces", &shown_.arrows.force, has_arrows(protocol::ArrowKind::force),
             "Each body's free-body diagram"},
      Switch{"Stopwatch", &shown_.stopwatch, true, "It counts the scene's own time"},
      Switch{"Ruler", &shown_.ruler, true, "Drag its ends. They snap to a ball, a pivot or the floor"},
      Switch{"Protractor", &shown_.protractor, true,
             "Drag its three points. They snap to a ball, a pivot or the floor"}};
  if (shown_.arrows.force) {
    switches.insert(switches.begin() + 5,
                    {"Components", &shown_.arrows.components, has_arrows(protocol::ArrowKind::force),
                     "Each force's parts: along a track or an arm and across it, or else level and upright"});
  }

  begin_pane("instruments", area, px(8, 7));
  const float gap = px(4);
  float words = text_size("Record", Font::small).x;
  for (const auto& each : switches) words += text_size(each.label, Font::small).x;
  const float padding = std::min(
      (ImGui::GetContentRegionAvail().x - words) / static_cast<float>(switches.size() + 1) - gap, px(22));
  const auto width_of = [&](const char* label) {
    return std::max(std::floor(text_size(label, Font::small).x + padding), px(12));
  };

  ImGui::BeginDisabled(!context.room.may_record());
  if (chip(context.room.rows_waiting > 0 ? "Saving" : "Record", false, width_of("Record"), Font::small,
           colour::record)) {
    wants_record_ = true;
    shown_.table = shown_.table || !std::exchange(has_recorded_, true);
  }
  ImGui::EndDisabled();
  tooltip("Store this moment's settings and readouts as a row of the table");
  for (const auto& each : switches) {
    ImGui::SameLine(0, &each == switches.data() ? 2 * gap : gap);
    ImGui::BeginDisabled(!each.is_offered);
    if (chip(each.label, *each.is_on && each.is_offered, width_of(each.label), Font::small))
      *each.is_on = !*each.is_on;
    ImGui::EndDisabled();
    tooltip(each.is_offered ? each.help : "This scene has none");
  }
  ImGui::End();
}

std::vector<Tag> InstrumentDock::draw_over(const FrameContext& context, const session::Pose& pose,
                                           const session::Projection& projection,
                                           const render::Palette& palette, LabelLayout& layout) {
  auto tags = draw_arrows(context, pose, projection, palette, shown_.arrows, layout);
  if (shown_.ruler) tags.insert(tags.begin(), ruler_.draw(pose, projection, layout));
  if (shown_.protractor) tags.insert(tags.begin(), protractor_.draw(pose, projection, layout));
  return tags;
}

std::vector<protocol::HandReading> InstrumentDock::hand_readings() const {
  using enum protocol::Instrument;
  std::vector<protocol::HandReading> readings;
  const auto add = [&](protocol::Instrument instrument, const std::string& shown) {
    if (const auto value = parse_number(shown)) readings.push_back({instrument, *value});
  };
  if (shown_.stopwatch) add(stopwatch, fmt::format("{:.3f}", stopwatch_.reading_s()));
  if (shown_.ruler) add(ruler, format_reading(ruler_.length_m()));
  if (shown_.protractor) add(protractor, format_reading(protractor_.size_deg()));
  return readings;
}

void InstrumentDock::draw_stopwatch(const Rect& area) {
  begin_pane("stopwatch", area, px(12, 7));
  const auto reading = fmt::format("{:.3f} s", stopwatch_.reading_s());
  if (chip(stopwatch_.is_running() ? "Stop" : "Start", !stopwatch_.is_running(), px(60), Font::small))
    stopwatch_.start_or_stop();
  ImGui::SameLine(0, px(4));
  if (chip("Zero", false, px(60), Font::small)) stopwatch_.zero();
  ImGui::SameLine(0, px(16));
  text(reading, colour::text, Font::title);
  ImGui::End();
}

}  // namespace physroom::ui
