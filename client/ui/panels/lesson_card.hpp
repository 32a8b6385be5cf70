#pragma once

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The lesson's title and instructions, at the head of the panel. It folds away, and opens again for a new
/// lesson.
class LessonCard {
 public:
  /// A worksheet takes the place of the instructions.
  void draw(const protocol::Briefing& briefing, bool with_instructions);

 private:
  std::string lesson_;
  bool is_open_ = true;
};

}  // namespace physroom::ui
