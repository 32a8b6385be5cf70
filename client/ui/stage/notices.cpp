#include "client/ui/stage/notices.hpp"
#include "client/session/labels.hpp"

#include <algorithm>

#include "client/session/viewer_constants.hpp"
#include "client/ui/window/input.hpp"

namespace physroom::ui {
namespace {

struct Tip {
  std::vector<std::string> caps;
  std::string words;
};

std::vector<Tip> tips_for(const session::RoomState& room) {
  std::vector<Tip> tips;
  if (!room.may_use(0)) tips.push_back({{}, room.is_replay ? "This is a recording" : "You are watching"});
  for (const auto& key : room.description->keys) {
    if (!room.may_use(key.seat) || !room.offers_key(key.key)) continue;
    if (key.seat != 0 && key.seat == room.my_seat())
      tips.insert(tips.begin(), {{"Space"}, key.label + " yours"});
    if (tips.empty() || tips.back().words != key.label) tips.push_back({{}, key.label});
    tips.back().caps.push_back(Input::letter(key.key));
  }
  const auto& handles = room.description->handles;
  const bool may_drag = handles.size() > room.values.locked_handles.size() && room.may_use(0);
  if (may_drag) tips.push_back({{}, "Drag the " + handles.back().label});
  if (!room.briefing.leader.empty()) {
    tips.insert(tips.begin(), {{}, "You are following " + room.briefing.leader});
    return tips;
  }
  tips.push_back({{}, !may_drag ? "Drag to turn" : "Drag elsewhere to turn"});
  tips.push_back({{}, "Scroll to zoom"});
  return tips;
}

float width_of(const Tip& tip) {
  float width = text_size(tip.words, Font::small).x + (tip.caps.empty() ? 0 : px(3));
  for (const auto& cap : tip.caps) width += key_cap_size(cap).x + px(3);
  return width;
}

void draw_help(const session::RoomState& room, const Rect& strip) {
  const float gap = px(22);
  auto tips = tips_for(room);
  float width = -gap;
  for (const auto& tip : tips) width += width_of(tip) + gap;
  for (; width > strip.size.x - gap && !tips.empty(); tips.pop_back()) width -= width_of(tips.back()) + gap;

  auto& list = *ImGui::GetWindowDrawList();
  vec2 at = glm::round(strip.centre() - vec2(width / 2, px(11)));
  for (const auto& tip : tips) {
    const float end = at.x + width_of(tip);
    for (const auto& cap : tip.caps) {
      draw_key_cap(list, at, cap, colour::raised, colour::text);
      at.x += key_cap_size(cap).x + px(3);
    }
    draw_text(list, {end - text_size(tip.words, Font::small).x, at.y + px(3)}, tip.words, colour::muted,
              Font::small);
    at.x = end + gap;
  }
}

/// In smaller letters if it needs more than one line.
void draw_message(const std::string& words, ImU32 ink, const Rect& strip) {
  const float widest = std::max(strip.size.x - px(20), 1.0F);
  const auto* face = font(text_size(words).x <= widest ? Font::body : Font::small);
  const vec2 size = from_im(face->CalcTextSizeA(face->FontSize, FLT_MAX, widest, words.c_str()));
  const vec2 corner = glm::round(glm::max(strip.centre() - size / 2.0F, strip.corner));
  ImGui::GetWindowDrawList()->AddText(face, face->FontSize, im(corner), ink, words.c_str(), nullptr, widest);
}

std::string_view banner_for(protocol::Phase phase, bool may_start) {
  switch (phase) {
    case protocol::Phase::waiting: return may_start ? "Click to start" : "Waiting for a student to start it";
    case protocol::Phase::finished: return may_start ? "Click to start again" : "The run is over";
    case protocol::Phase::paused: return "Paused";
    case protocol::Phase::failed: return "The scene has stopped: press Restart";
    default: return {};
  }
}

/// Says why a scene is not running, in the right end of the strip, which it takes off.
void draw_banner(const FrameContext& context, const session::Picture& picture, Rect& strip) {
  const auto words = context.room.briefing.frozen ? "Frozen by the teacher"
                     : picture.phase == protocol::Phase::running && picture.pace < 1
                         ? fmt::format("Server busy: {:.0f}% speed", 100 * picture.pace)
                         : std::string(banner_for(picture.phase, context.room.may_use(0)));
  if (words.empty()) return;
  const vec2 size = text_size(words, Font::strong);
  const vec2 corner = glm::round(cut_right(strip, size.x + px(44)).centre() - size / 2.0F);
  auto& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(corner - px(14, 6)), im(corner + size + px(14, 6)), colour::chosen, px(16));
  draw_text(list, corner, words, colour::text, Font::strong);
}

}  // namespace

void Notices::draw(const FrameContext& context, const session::Picture* picture, Rect strip) {
  gather(context);
  const bool has_notice = context.now < until_;
  const bool needs_whole_strip = has_notice && text_size(words_).x > strip.size.x / 2;
  if (picture != nullptr && !needs_whole_strip) draw_banner(context, *picture, strip);
  if (has_notice) {
    draw_message(words_, ink_, strip);
  } else if (context.room.description) {
    draw_help(context.room, strip);
  }
}

// Each notice here replaces those above it.
void Notices::gather(const FrameContext& context) {
  const auto& room = context.room;
  const auto& values = room.values;
  const auto readable = [&](const std::string& english, const Wording& wording) {
    return room.description ? session::with_labels(english, wording, *room.description) : english;
  };
  if (!last_values_ || last_values_->scene != values.scene || last_values_->revision != values.revision) {
    const bool is_news = last_values_ && last_values_->scene == values.scene && !values.change.empty();
    if (is_news)
      show(values.by + " " + readable(values.change, values.wording), colour::accent,
           context.now + session::change_notice_time);
    last_values_ = values;
  }
  if (std::exchange(last_report_, room.last_report) != room.last_report)
    tell(readable(room.last_report.text, room.last_report.wording));
  if (std::exchange(last_refusal_, room.last_refusal) != room.last_refusal && room.last_refusal) {
    tell(tl::unexpected(readable(room.last_refusal->text, room.last_refusal->wording)));
  }
  if (room.description) {
    for (const auto& key : room.description->keys) {
      if (!context.keys[key.key] || room.may_use(key.seat)) continue;
      show(fmt::format("{} does nothing: {}", Input::letter(key.key), room.why_not(key.seat)),
           colour::warning, context.now + 1500ms);
    }
  }
  // An error, such as that a row was not recorded, must be seen during an outage too.
  if (ink_ == colour::error && context.now < until_) return;
  if (context.link.join_state == session::JoinState::rejoining) {
    show("Trying to rejoin: " + context.link.problem, colour::warning, context.now + 100ms);
  } else if (context.is_cut_off) {
    show("The server is not answering", colour::warning, context.now + 100ms);
  }
}

void Notices::tell(const Result<std::string>& outcome) {
  const auto& words = outcome ? *outcome : outcome.error().english;
  show(words, outcome ? colour::good : colour::error,
       Clock::now() + (outcome ? session::success_notice_time : session::error_notice_time) +
           std::ssize(words) * session::reading_time);
}

void Notices::show(std::string words, ImU32 ink, Instant until) {
  words_ = std::move(words);
  ink_ = ink;
  until_ = until;
}

}  // namespace physroom::ui
