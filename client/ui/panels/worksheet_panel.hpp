#pragma once

#include <map>

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The student's step of the worksheet, and its questions. Sketches and graphs are for the web page.
class WorksheetPanel {
 public:
  /// The room must have a worksheet with steps, and the student's progress.
  void draw(const FrameContext& context);
  /// Call it in every frame, so that what was typed is saved even when the panel is not on show.
  void save_drafts(const FrameContext& context);

 private:
  struct Box {
    std::string typed;
    /// When it first differed from what the server has.
    std::optional<Instant> changed_at;
    /// The request that last handed it in, and why that was refused.
    std::uint32_t request = 0;
    std::string refusal;
  };

  void draw_question(const FrameContext& context, const protocol::Question& question);
  /// Says whether to hand it in.
  static bool draw_input(const FrameContext& context, const protocol::Question& question, Box& box);
  const std::string& plain(const std::string& markdown);

  std::string lesson_;
  std::map<std::string, Box> boxes_;  // by question
  std::map<std::string, std::string> plain_texts_;
};

}  // namespace physroom::ui
