#pragma once

#include "server/physics/mechanics/state.hpp"

namespace physroom::mechanics {

/// The line of a track. A parameter names each point of it, and grows with the distance along it.
class Curve {
 public:
  struct Place {
    Vec2 point;
    Vec2 tangent;
    /// Positive where it bends to the left.
    double curvature;
    /// The distance for each unit of the parameter.
    double stretch;
  };

  /// It runs anticlockwise from its lowest point, and has no ends.
  static Curve circle(Vec2 centre, double radius);
  /// The natural cubic spline through two or more points, of which no two in a row are the same. Through two
  /// it is straight.
  static Curve through(std::span<const Vec2> points);

  bool is_closed() const { return pieces_.empty(); }
  double length() const { return length_; }
  /// At its far end, or after one lap. It starts at 0.
  double last_parameter() const { return last_parameter_; }
  /// Of the cubics that it is made of. A circle has none.
  std::size_t pieces() const { return pieces_.size(); }

  /// Beyond its ends, it goes on as it was going.
  Place at(double parameter) const;
  double distance_at(double parameter) const;
  double parameter_at(double distance) const;

 private:
  /// The point is a + b u + c u² + d u³, where u is the parameter less `start`.
  struct Piece {
    double start;
    double distance;
    Vec2 a, b, c, d;

    Vec2 slope(double u) const { return b + u * (2.0 * c + 3 * u * d); }
    double length_to(double u) const;
  };

  const Piece& piece_at(double parameter) const;

  std::vector<Piece> pieces_;
  Vec2 centre_{0};
  double radius_ = 0;
  double length_ = 0;
  double last_parameter_ = 0;
};

}  // namespace physroom::mechanics
