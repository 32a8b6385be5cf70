#pragma once

#include "server/physics/wind.hpp"
#include "server/scenes/blueprint.hpp"

namespace physroom::scenes {

/// A striped sock on a pole. It points downwind, and fills from its mouth to its tip as the pressure rises.
class Windsock {
 public:
  void describe(Blueprint& plan, const protocol::Point& foot) const;
  /// It takes a fraction of a second to answer.
  void follow(const physics::Wind& wind, double dt_s);

 private:
  double heading_deg_ = 0;
  /// From hanging straight down.
  double mouth_deg_ = 0;
  double tip_deg_ = 0;
};

}  // namespace physroom::scenes
