#pragma once

#include "client/session/picture.hpp"
#include "client/ui/widgets/widgets.hpp"

namespace physroom::ui {

bool has_energies(const protocol::Description& scene);

/// A bar for each form of energy, and one that stacks them all.
class EnergyBars {
 public:
  void draw(const session::Picture& picture, const Rect& area);

 private:
  /// The scale holds through a run, so that energy that is taken out is seen to go. It reaches so far above
  /// 0, and so far below.
  glm::dvec2 reach_joules_{0};
  std::pair<std::uint32_t, std::uint32_t> run_;
};

}  // namespace physroom::ui
