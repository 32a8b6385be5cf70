#include "server/physics/mechanics/curve.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss.hpp>
#include <numbers>

namespace physroom::mechanics {

Curve Curve::circle(Vec2 centre, double radius) {
  Curve curve;
  curve.centre_ = centre;
  curve.radius_ = radius;
  curve.last_parameter_ = curve.length_ = 2 * std::numbers::pi * radius;
  return curve;
}

// The parameter is the length of the chords. With h for each chord and m for its direction, the curve bends
// smoothly if h[i-1] c[i-1] + 2 (h[i-1] + h[i]) c[i] + h[i] c[i+1] = 3 (m[i] - m[i-1]), and c is 0 at both
// ends.
Curve Curve::through(std::span<const Vec2> points) {
  const std::size_t chords = points.size() - 1;
  const auto chord = [&](std::size_t i) { return glm::distance(points[i], points[i + 1]); };
  const auto direction = [&](std::size_t i) { return (points[i + 1] - points[i]) / chord(i); };
  std::vector<Vec2> c(points.size(), Vec2(0));
  std::vector<double> share_of_next(points.size());
  for (std::size_t i = 1; i < chords; ++i) {
    const double pivot = 2 * (chord(i - 1) + chord(i)) - chord(i - 1) * share_of_next[i - 1];
    share_of_next[i] = chord(i) / pivot;
    c[i] = (3.0 * (direction(i) - direction(i - 1)) - chord(i - 1) * c[i - 1]) / pivot;
  }
  for (std::size_t i = chords - 1; i > 0; --i) c[i] -= share_of_next[i] * c[i + 1];

  Curve curve;
  double start = 0;
  for (std::size_t i = 0; i < chords; start += chord(i++)) {
    const double h = chord(i);
    curve.pieces_.push_back({start, curve.length_, points[i],
                             direction(i) - h * (2.0 * c[i] + c[i + 1]) / 3.0, c[i],
                             (c[i + 1] - c[i]) / (3 * h)});
    curve.length_ += curve.pieces_.back().length_to(h);
  }
  curve.last_parameter_ = start;
  return curve;
}

double Curve::Piece::length_to(double u) const {
  if (c == Vec2(0) && d == Vec2(0)) return u;
  return boost::math::quadrature::gauss<double, 30>::integrate(
      [this](double at) { return glm::length(slope(at)); }, 0.0, u);
}

const Curve::Piece& Curve::piece_at(double parameter) const {
  return *std::prev(
      std::ranges::upper_bound(pieces_.begin() + 1, pieces_.end(), parameter, {}, &Piece::start));
}

Curve::Place Curve::at(double parameter) const {
  if (is_closed()) {
    const Vec2 tangent = turned({1, 0}, parameter / radius_);
    return {centre_ - radius_ * left_of(tangent), tangent, 1 / radius_, 1};
  }
  const auto& piece = piece_at(parameter);
  const double u = parameter - piece.start;
  if (pieces_.size() == 1) return {piece.a + u * piece.b, piece.b, 0, 1};
  const Vec2 slope = piece.slope(u);
  const double stretch = glm::length(slope);
  return {piece.a + u * (piece.b + u * (piece.c + u * piece.d)), slope / stretch,
          cross(slope, 2.0 * piece.c + 6 * u * piece.d) / (stretch * stretch * stretch), stretch};
}

double Curve::distance_at(double parameter) const {
  if (is_closed()) return parameter;
  const auto& piece = piece_at(parameter);
  return piece.distance + piece.length_to(parameter - piece.start);
}

// Newton's method, from the start of the piece that holds the distance.
double Curve::parameter_at(double distance) const {
  if (is_closed()) return distance;
  double parameter =
      std::prev(std::ranges::upper_bound(pieces_.begin() + 1, pieces_.end(), distance, {}, &Piece::distance))
          ->start;
  for (int round = 0; round < 20; ++round) {
    const double change = (distance - distance_at(parameter)) / at(parameter).stretch;
    parameter += change;
    if (std::abs(change) < 1e-14 * length_) break;
  }
  return parameter;
}

}  // namespace physroom::mechanics
