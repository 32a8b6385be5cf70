#include "client/ui/stage/effects.hpp"

#include <algorithm>
#include <utility>

#include "client/session/viewer_constants.hpp"
#include "client/ui/widgets/theme.hpp"

#include "client/sound/tones.hpp"

namespace physroom::ui {

void Effects::play(const session::Pose& pose, const session::Projection& projection, Speaker* speaker,
                   Instant now) {
  // What happened before this viewer came to the scene is not played.
  const bool is_newcomer =
      std::exchange(description_, pose.picture().description) != pose.picture().description;
  if (is_newcomer) last_number_ = 0;
  for (const auto& event : pose.picture().events) {
    if (event.number <= last_number_) continue;
    last_number_ = event.number;
    if (is_newcomer) continue;
    flashes_.push_back({event, now});
    if (speaker != nullptr && event.tone_hz > 0) sound::strike(*speaker, event.tone_hz, event.strength);
  }

  std::erase_if(flashes_, [&](const Flash& flash) { return now - flash.began > session::flash_time; });
  auto& list = *ImGui::GetWindowDrawList();
  for (const auto& [event, began] : flashes_) {
    const auto at = projection.to_pixel({event.x, event.y, event.z});
    if (!at) continue;
    const auto age = static_cast<float>(to_seconds(now - began) / to_seconds(session::flash_time));
    const float radius = px(8 + 30 * std::clamp(event.strength, 0.0F, 1.0F));
    const glm::vec3 glow(1, 0.95F, 0.7F);
    for (const float share : {0.7F, 0.45F, 0.25F})
      list.AddCircleFilled(im(*at), radius * share * (1 - age / 2), to_imgui(glow, 0.4F * (1 - age)), 24);
    list.AddCircle(im(*at), radius * (0.4F + age), to_imgui(glow, 1 - age), 32, px(2));
  }
}

}  // namespace physroom::ui
