#pragma once

// The texts of scene files that are as large as is wanted.

#include <string>

namespace physroom::test {

/// Balls of 1 kg on rods, which start level. It is 1 m long in all.
std::string chain_scene(int balls);
/// Rough balls that start closely packed in a box, so that nearly every contact that can close is closed.
std::string pile_scene(int balls);
/// Balls that fall on a floor of many corners.
std::string rain_scene(int balls, int corners);
/// Carts on one curved track, with a spring between each two.
std::string train_scene(int carts);

}  // namespace physroom::test
