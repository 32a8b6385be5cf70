#include "client/ui/stage/link_card.hpp"

#include <algorithm>

namespace physroom::ui {
namespace {

constexpr Duration note_time = 250ms;
constexpr std::size_t most_notes = 120;

struct Row {
  const char* label;
  const char* unit;
  /// The graph is at least this tall, and a figure beyond it is a poor one.
  float fair;
};
constexpr std::array<Row, 3> rows{
    {{"Round trip", " ms", 150}, {"Snapshots lost", "%", 10}, {"Interpolation delay", " ms", 150}}};

}  // namespace

void LinkCard::note(const FrameContext& context) {
  if (context.now < next_note_) return;
  next_note_ = context.now + note_time;
  const auto& link = context.link;
  if (past_.size() == most_notes) past_.pop_front();
  past_.push_back({static_cast<float>(1000 * to_seconds(link.round_trip)),
                   context.is_cut_off ? 100 : static_cast<float>(100 * link.loss),
                   static_cast<float>(1000 * link.delay_s)});
}

void LinkCard::draw(const FrameContext& context, const Rect& area) const {
  begin_pane("link", area);
  text(context.link.uses_udp ? "Link: UDP" : "Link: TCP", colour::accent, Font::strong);
  for (std::size_t which = 0; which < rows.size(); ++which) draw_row(which);
  ImGui::End();
}

void LinkCard::draw_row(std::size_t which) const {
  const auto& row = rows[which];
  const float latest = past_.back()[which];
  const ImU32 ink = latest > row.fair ? colour::warning : colour::good;
  const vec2 size(ImGui::GetContentRegionAvail().x, px(24));
  const auto figure = fmt::format("{:.{}f}{}", latest, latest < 9.95F ? 1 : 0, row.unit);
  auto& list = *ImGui::GetWindowDrawList();
  draw_text(list, from_im(ImGui::GetCursorScreenPos()) + vec2(size.x - text_size(figure, Font::small).x, 0),
            figure, colour::text, Font::small);
  text(row.label, colour::muted, Font::small);

  const vec2 corner = from_im(ImGui::GetCursorScreenPos());
  ImGui::Dummy(im(size));
  list.AddRectFilled(im(corner), im(corner + size), colour::field, px(4));
  float top = row.fair;
  for (const auto& figures : past_) top = std::max(top, figures[which]);
  std::size_t place = most_notes - past_.size();
  for (const auto& figures : past_) {
    const vec2 share(static_cast<float>(place++) / (most_notes - 1), 1 - figures[which] / top);
    list.PathLineTo(im(corner + px(3, 3) + share * (size - px(6, 6))));
  }
  list.PathStroke(ink, 0, px(1.5F));
}

}  // namespace physroom::ui
