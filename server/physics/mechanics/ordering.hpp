#pragma once

#include <array>
#include <span>
#include <vector>

namespace physroom::mechanics {

/// An order for a problem's unknowns in which those that act on the same body are close together, so that its
/// matrix is a narrow band. It is Cuthill and McKee's: the bodies are numbered breadth first, from one end of
/// each group.
struct Ordering {
  /// An unknown acts on two bodies, either of which may be the world.
  using Pair = std::array<int, 2>;
  /// One of an unknown's two ends.
  struct End {
    int body;
    std::size_t unknown;
    std::size_t end;
  };

  /// Does nothing if these are the pairs that it has.
  void update(std::span<const Pair> wanted, std::size_t bodies);

  std::vector<Pair> pairs;
  /// Each unknown's place in the order.
  std::vector<std::size_t> places;
  /// Those that are on a body, by that body.
  std::vector<End> ends;
  /// The furthest that two unknowns on one body are apart.
  std::size_t reach = 0;
  /// Roughly how many multiplications a solution takes.
  double cost = 0;
};

}  // namespace physroom::mechanics
