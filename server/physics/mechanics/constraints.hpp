#pragma once

#include "server/physics/mechanics/geometry.hpp"

namespace physroom::mechanics {

/// How a constraint acts through a step. It changes only at an event.
struct Mode {
  /// Whether its gap is held at 0.
  bool is_closed = false;
  /// The sign of the slip, or 0 while friction holds it.
  int slip = 0;
  /// The sign of the normal force, which for a cart can be either.
  int side = 1;
};

struct Constraint {
  Shape shape;
  /// It can only push, or a rope only pull.
  bool is_one_sided = false;
  Material material;
  /// For a contact: the two parts that meet.
  std::array<Part, 2> parts;
  /// For a span: its rope's number.
  std::optional<int> rope;
  /// The radius of the smaller ball, if the two sides could pass right through each other in a long step.
  std::optional<double> thickness;

  Mode mode;
};

/// Every constraint that a system has, or may come to have by touching.
struct Constraints {
  Constraints(const System& system, const State& start);

  /// Makes the two sides of a contact one rigid body.
  void weld(std::size_t contact, const State& state);

  std::vector<Constraint> all;
  /// Places in that list: of each rod, of each rope's first and last span, and of each body's track if it is
  /// a cart.
  std::vector<std::size_t> rods;
  std::vector<std::array<std::size_t, 2>> rope_ends;
  std::vector<std::size_t> rails;
};

/// Of each ball with each other ball, each beam, and each piece of a surface.
std::size_t count_contacts(const System& system);

/// How long a rope is with no spare, as it is laid out.
double laid_out_length(const Rope& rope, const State& state);

}  // namespace physroom::mechanics
