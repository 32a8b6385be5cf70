#include "client/ui/stage/captions.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "client/render/palette.hpp"
#include "client/session/viewer_constants.hpp"
#include "client/ui/window/input.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"

namespace physroom::ui {
namespace {

using protocol::Label;
using session::Pose;
using session::Projection;

struct Card {
  const Label* label;
  Rect area;
};

std::optional<vec2> pixel_of(const protocol::Anchor& anchor, const Pose& pose, const Projection& projection) {
  const auto point = pose.place(anchor);
  return point ? projection.to_pixel(*point) : std::nullopt;
}

bool is_mine(const FrameContext& context, const Label& label) {
  return label.seat != 0 && label.seat == context.room.my_seat();
}

/// The card's background, and its first line: the key in the body's colour, and then the words.
void draw_card(const FrameContext& context, const Card& card, const std::string& words) {
  const auto& label = *card.label;
  auto& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(card.area.corner), im(card.area.far_corner()), colour::card, px(8));
  if (is_mine(context, label))
    list.AddRect(im(card.area.corner), im(card.area.far_corner()), colour::text, px(8), 0, px(2));

  const auto letter = context.room.offers_key(label.key) ? Input::letter(label.key) : "";
  const float cap_width = letter.empty() ? 0 : key_cap_size(letter).x + px(7);
  const auto shown = fit_text(words, card.area.size.x - cap_width - px(8), Font::strong);
  const vec2 corner(std::round(card.area.centre().x - (cap_width + text_size(shown, Font::strong).x) / 2),
                    card.area.corner.y + px(7));
  draw_text(list, corner + vec2(cap_width, px(2)), shown, colour::text, Font::strong);
  if (letter.empty()) return;
  const auto face = render::from_rgb(label.colour.value_or(0xFFFFFF));
  const bool is_light = glm::dot(face, glm::vec3(0.3F, 0.59F, 0.11F)) > 0.48F;
  draw_key_cap(list, corner, letter, to_imgui(face), is_light ? colour::panel : colour::text);
}

std::string words_of(const FrameContext& context, const Pose& pose, const Label& label) {
  if (label.channel != protocol::no_index) return label.text + "  " + pose.picture().reading(label.channel);
  const auto& settings = pose.description().settings;
  const auto setting = std::ranges::find(settings, label.setting, &protocol::Setting::name);
  const auto value = context.room.value(label.setting);
  // A hidden value is not shown to the teacher either, whose screen may be projected.
  if (setting != settings.end() && setting->hidden) return add_unit("?", setting->unit);
  return setting != settings.end() && value ? protocol::format_value(*setting, *value) : label.text;
}

void draw_label(const FrameContext& context, const Pose& pose, const Card& card) {
  draw_card(context, card, words_of(context, pose, *card.label));
  if (card.label->seat == 0 || card.area.size.y < px(55)) return;
  const auto* student = context.room.occupant(card.label->seat);
  const std::string suffix = is_mine(context, *card.label) ? " (you)" : "";
  const float room = card.area.size.x - px(10) - text_size(suffix, Font::small).x;
  const auto name = student != nullptr ? fit_text(student->name, room, Font::small) + suffix : "free";
  draw_text(*ImGui::GetWindowDrawList(),
            {card.area.centre().x - text_size(name, Font::small).x / 2, card.area.corner.y + px(33)}, name,
            student != nullptr && !student->absent ? colour::text : colour::muted, Font::small);
}

const protocol::Action* offered_action(const FrameContext& context, const Pose& pose, const Label& label) {
  const auto& actions = pose.description().actions;
  const auto action = std::ranges::find(actions, label.marker_action, &protocol::Action::name);
  return action != actions.end() && context.room.may_use(action->seat) ? &*action : nullptr;
}

void draw_marker(const FrameContext& context, const Pose& pose, const Card& card) {
  const auto& label = *card.label;
  draw_card(context, card,
            label.marker_channel >= 0 ? pose.picture().reading(label.marker_channel) : label.text);
  const vec2 top(card.area.centre().x, card.area.corner.y - px(3));
  ImGui::GetWindowDrawList()->AddTriangleFilled(im(top - px(0, 10)), im(top + px(9, 0)), im(top - px(9, 0)),
                                                to_imgui(render::from_rgb(label.colour.value_or(0xFFFFFF))));
  if (const auto* action = offered_action(context, pose, label)) {
    ImGui::SetCursorScreenPos(im(card.area.corner + px(7, 35)));
    ImGui::PushID(action);
    if (chip(action->label, false, card.area.size.x - px(14), Font::small))
      context.command(protocol::Verb::action, action->name);
    ImGui::PopID();
  }
}

}  // namespace

void draw_captions(const FrameContext& context, const Pose& pose, const Projection& projection,
                   LabelLayout& layout) {
  const auto& canvas = projection.canvas();
  const auto count = static_cast<float>(std::max<std::size_t>(pose.description().labels.size(), 1));
  const float widest = std::min(px(112), std::floor(0.8F * canvas.size.x / count) - px(8));
  const bool has_names = canvas.size.y >= px(400);
  for (const auto& label : pose.description().labels) {
    const auto at = pixel_of(label.at, pose, projection);
    if (!at || at->x < canvas.corner.x || at->x > canvas.far_corner().x) continue;
    const auto place = [&](float top, vec2 size) {
      return layout.place({at->x, top + size.y / 2}, size, session::card_reach);
    };
    const vec2 size = label.seat != 0 ? vec2(widest, px(has_names ? 55 : 36))
                                      : vec2(text_size(words_of(context, pose, label), Font::strong).x +
                                                 px(context.room.offers_key(label.key) ? 47 : 18),
                                             px(36));
    if (const auto area = place(at->y, size)) draw_label(context, pose, {&label, *area});

    // A point far above an eye that looks down lies behind it.
    if (!label.marker_at || !pose.place(*label.marker_at)) continue;
    if (const auto pixel = pixel_of(*label.marker_at, pose, projection); pixel && pixel->y >= canvas.corner.y)
      continue;
    const vec2 marker(widest, px(offered_action(context, pose, label) != nullptr ? 67 : 36));
    if (const auto area = place(canvas.corner.y + px(20), marker))
      draw_marker(context, pose, {&label, *area});
  }
}

}  // namespace physroom::ui
