#include "client/ui/panels/settings_panel.hpp"

#include <algorithm>

#include "client/session/slider_scale.hpp"
#include "client/ui/panels/padlock.hpp"
#include "protocol/settings.hpp"

namespace physroom::ui {
namespace {

using protocol::Setting;

constexpr float label_width = 92;
constexpr float box_width = 62;
constexpr float unit_width = 36;

/// It looks like a setting, but it is the room's and no part of a scene's physics.
const Setting playback{.label = "Playback",
                       .unit = "×",
                       .help = "Slow motion and fast forward, for the whole room.",
                       .min = protocol::min_speed,
                       .max = protocol::max_speed,
                       .logarithmic = true};

void draw_presets(const FrameContext& context, const protocol::Description& scene) {
  bool is_first = true;
  for (const auto& preset : scene.presets) {
    if (std::ranges::count(context.room.values.locked_presets, &preset - scene.presets.data()) > 0) continue;
    if (std::exchange(is_first, false)) {
      heading("Try");
    } else {
      flow_before_chip(preset.name, Font::small);
    }
    if (chip(preset.name, false, 0, Font::small)) context.command(protocol::Verb::preset, preset.name);
    tooltip(preset.help);
  }
}

}  // namespace

void SettingsPanel::draw(const FrameContext& context, const protocol::Description& scene) {
  if (context.room.is_teacher()) draw_scope("Values and locks for", all_rooms_);
  draw_presets(context, scene);
  const std::string* group = nullptr;
  for (const auto& setting : scene.settings) {
    const auto value = context.room.value(setting.name);
    if (!value && !setting.hidden) continue;
    if (group == nullptr || *group != setting.group) heading(setting.group);
    group = &setting.group;

    draw_row(context, setting, value);
  }
}

std::uint32_t SettingsPanel::send(const FrameContext& context, const Setting& setting,
                                  std::string value) const {
  if (&setting == &playback)
    return context.ask(protocol::Command{.verb = protocol::Verb::speed, .argument = std::move(value)});
  const std::vector<protocol::Assignment> values{{setting.name, std::move(value)}};
  if (all_rooms_)
    return context.ask(protocol::Order{
        .kind = protocol::OrderKind::set, .scene = context.room.values.scene, .values = values});
  return context.ask(protocol::SetValues{.values = values});
}

void SettingsPanel::draw_marks(const FrameContext& context, const Setting& setting, double value) const {
  const Font which = protocol::is_numeric(setting) ? Font::small : Font::body;
  ImGui::BeginGroup();
  for (const auto& mark : setting.marks) {
    auto label = mark.name;
    std::ranges::replace(label, '_', ' ');
    if (setting.kind == protocol::SettingKind::toggle) label = mark.value == 0 ? "off" : "on";
    if (&mark != setting.marks.data()) flow_before_chip(label, which);
    if (chip(label, mark.value == value, 0, which)) send(context, setting, mark.name);
  }
  ImGui::EndGroup();
}

void SettingsPanel::draw_speed(const FrameContext& context) {
  draw_row(context, playback, context.room.values.speed);
}

void SettingsPanel::draw_row(const FrameContext& context, const Setting& setting,
                             std::optional<double> value) {
  const float left = ImGui::GetCursorPosX();
  ImGui::PushID(setting.name.c_str());
  ImGui::AlignTextToFramePadding();
  const bool is_locked = &setting != &playback && context.room.is_locked(setting.name);
  const bool has_padlock = is_locked || (&setting != &playback && context.room.is_teacher());
  const bool is_anothers =
      setting.seat != 0 && !context.room.is_teacher() && !context.room.may_use(setting.seat);
  text(fit_text(setting.label, px(label_width - (has_padlock ? 17.0F : 4.0F))));
  tooltip(fmt::format("{}\n{}{}{}",
                      is_anothers ? "Not yours: " + context.room.why_not(setting.seat) : setting.help,
                      setting.name, setting.name.empty() ? "" : ": ",
                      value ? protocol::say_allowed(setting).english : "hidden by the teacher"));
  if (has_padlock) {
    ImGui::SameLine(left + px(label_width - 17));
    draw_padlock(context, setting, all_rooms_);
  }
  ImGui::SameLine(left + px(label_width));
  ImGui::BeginDisabled(value && (is_locked || is_anothers) && !context.room.is_teacher());
  if (!value) {
    text("  hidden: work it out", colour::warning);
  } else if (protocol::is_numeric(setting)) {
    draw_number(context, setting, *value);
  } else {
    draw_marks(context, setting, *value);
  }
  ImGui::EndDisabled();
  ImGui::PopID();
}

void SettingsPanel::draw_number(const FrameContext& context, const Setting& setting, double value) {
  auto& row = rows_[setting.name];
  const float gap = ImGui::GetStyle().ItemSpacing.x;
  draw_slider(context, setting, row, value,
              ImGui::GetContentRegionAvail().x - px(box_width + unit_width) - 2 * gap);
  ImGui::SameLine();
  draw_box(context, setting, row, row.slid_to.value_or(value));
  ImGui::SameLine();
  text(setting.unit, colour::muted, Font::small);
  if (setting.marks.size() < 2) return;
  ImGui::SetCursorPosX(px(label_width));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, im(px(7, 3)));
  draw_marks(context, setting, value);
  ImGui::PopStyleVar();
}

void SettingsPanel::draw_slider(const FrameContext& context, const Setting& setting, Row& row, double value,
                                float width) const {
  constexpr std::uint32_t most_unanswered = 3;
  float share = static_cast<float>(session::share_of(setting, row.slid_to.value_or(value)));
  const bool dragged = slider("slider", share, std::max(width, px(20)));
  if (dragged) row.slid_to = session::value_at(setting, share);
  // The server may make changes wait, and they must not pile up while the slider is dragged.
  const bool may_send = context.now - row.sent_at >= session::slider_interval &&
                        row.request < context.room.last_answered + most_unanswered;
  if (row.slid_to && row.slid_to != row.sent && may_send) {
    row.request = send(context, setting, fmt::format("{}", *row.slid_to));
    row.sent = row.slid_to;
    row.sent_at = context.now;
  }
  if (!dragged && row.slid_to == row.sent && context.room.last_answered >= row.request)
    row.slid_to = row.sent = std::nullopt;
}

// The text goes to the server as it was typed: the server alone decides what it means.
void SettingsPanel::draw_box(const FrameContext& context, const Setting& setting, Row& row,
                             double value) const {
  const auto shown = fmt::format("{:.6g}", value);
  if (!row.typing) row.typed = shown;
  ImGui::SetNextItemWidth(px(box_width));
  ImGui::InputText("##box", &row.typed, ImGuiInputTextFlags_AutoSelectAll);
  row.typing = ImGui::IsItemActive();
  if (ImGui::IsItemDeactivatedAfterEdit() && row.typed != shown) send(context, setting, row.typed);
}

}  // namespace physroom::ui
