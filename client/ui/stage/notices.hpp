#pragma once

#include "client/ui/widgets/frame_context.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

/// The strip under the picture: why the scene is not running, and help with the keys, or for a few seconds a
/// refusal or a notice of a change.
class Notices {
 public:
  void draw(const FrameContext& context, const session::Picture* picture, Rect strip);
  void tell(const Result<std::string>& outcome);

 private:
  void gather(const FrameContext& context);
  void show(std::string words, ImU32 ink, Instant until);

  std::string words_;
  ImU32 ink_ = 0;
  Instant until_;
  std::optional<protocol::Refusal> last_refusal_;
  protocol::Accepted last_report_;
  std::optional<protocol::Values> last_values_;
};

}  // namespace physroom::ui
