#pragma once

#include <array>
#include <deque>

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The link's round trip, loss and delay, each with its last half minute.
class LinkCard {
 public:
  /// Call it every frame, so that there is a past to show when the card is opened.
  void note(const FrameContext& context);
  void draw(const FrameContext& context, const Rect& area) const;

 private:
  using Figures = std::array<float, 3>;

  void draw_row(std::size_t which) const;

  std::deque<Figures> past_;
  Instant next_note_;
};

}  // namespace physroom::ui
