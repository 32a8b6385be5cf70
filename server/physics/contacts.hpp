#pragma once

#include <optional>
#include <span>
#include <vector>

#include "server/physics/rods.hpp"

namespace physroom::physics {

/// One end of rod `a`, against the nearest point of rod `b`. Two rods that do not cross are nearest at
/// an end of one of them, so these are all the ways in which they can touch.
struct Contact {
  std::size_t a = 0;
  std::size_t b = 0;
  bool at_tip = true;

  /// The distance between the two rods' surfaces.
  double gap_m = 0;
  /// The gap's change for a radian of each rod's turn.
  double a_lever_m = 0;
  double b_lever_m = 0;
  double x_m = 0;
  double y_m = 0;
  /// From b toward a.
  double normal_x = 0;
  double normal_y = 0;

  double opening_m_s(const Swings& swings) const {
    return a_lever_m * swings.arms[a].omega_rad_s + b_lever_m * swings.arms[b].omega_rad_s;
  }
  bool is(const Contact& other) const { return a == other.a && b == other.b && at_tip == other.at_tip; }
};

/// Rods as capsules of one radius, at given angles.
class Capsules {
 public:
  Capsules(const Rods& rods, double radius_m, const Swings& swings);

  /// The contact between the same end and rod, measured again at these angles.
  Contact measure(Contact contact) const;

  /// The contacts whose gap is under `margin_m` plus the reach of each rod.
  std::vector<Contact> within(double margin_m, const PerArm& reach_m = {}) const;

  /// Two rods that cross, or that overlap by more than this.
  std::optional<std::pair<std::size_t, std::size_t>> overlap(double allowance_m) const;

 private:
  struct Line {
    double pivot_x_m;
    double length_m;
    double sin;
    double cos;
    double tip_x_m() const { return pivot_x_m + length_m * sin; }
  };

  std::size_t count_;
  double radius_m_;
  std::array<Line, max_arms> lines_{};
};

/// The least change to the rods' angular velocities (or angles), by pushes along the contacts' normals,
/// after which each contact's `opening` (or gap), changed by them, is at least 0. All are solved together.
PerArm push_apart(const Rods& rods, std::span<const Contact> contacts, std::span<const double> openings);
/// Its two halves: the size of the push at each contact, and the change that such pushes make.
std::vector<double> find_pushes(const Rods& rods, std::span<const Contact> contacts,
                                std::span<const double> openings);
PerArm turns_from(const Rods& rods, std::span<const Contact> contacts, std::span<const double> pushes);

}  // namespace physroom::physics
