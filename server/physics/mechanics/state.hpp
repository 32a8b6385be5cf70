#pragma once

#include <cmath>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

namespace physroom::mechanics {

using Vec2 = glm::dvec2;
/// An x, a y and something angular, such as a force and a torque.
using Vec3 = glm::dvec3;

/// In place of a body's number: what does not move.
constexpr int world = -1;

/// A quarter turn anticlockwise.
inline Vec2 left_of(Vec2 vector) { return {-vector.y, vector.x}; }
inline double cross(Vec2 first, Vec2 second) { return first.x * second.y - first.y * second.x; }
inline Vec2 turned(Vec2 vector, double angle) {
  return std::cos(angle) * vector + std::sin(angle) * left_of(vector);
}

/// A point of a body, or of the world.
struct Anchor {
  int body = world;
  /// From the body's centre, in its own axes.
  Vec2 offset{0};
  /// False on a cart, which does not tip.
  bool turns = true;
};

/// Where an anchor is, and how it moves.
struct Point {
  int body = world;
  Vec2 place{0};
  Vec2 velocity{0};
  /// From the body's centre.
  Vec2 arm{0};
  double spin = 0;

  /// Its acceleration, if its body's centre and spin do not change speed.
  Vec2 centripetal() const { return -spin * spin * arm; }
  /// A force here, as a force and a torque about the centre.
  Vec3 load(Vec2 force) const { return {force, cross(arm, force)}; }
};

/// All that the integrator steps. Each body has three coordinates and three velocities. The third coordinate
/// is its angle, or for a cart the parameter of its track's curve.
struct State {
  explicit State(std::size_t bodies = 0) : numbers(6 * bodies + 2) {}

  double time = 0;
  /// The coordinates, the velocities, the heat and the work.
  std::vector<double> numbers;

  std::size_t coordinates() const { return numbers.size() / 2 - 1; }
  std::span<double> places() { return std::span(numbers).first(coordinates()); }
  std::span<double> velocities() { return std::span(numbers).subspan(coordinates(), coordinates()); }
  std::span<const double> velocities() const {
    return std::span(numbers).subspan(coordinates(), coordinates());
  }
  double& heat() { return numbers[numbers.size() - 2]; }
  double heat() const { return numbers[numbers.size() - 2]; }
  double work() const { return numbers.back(); }

  Vec2 place(int body) const { return triple(numbers, body); }
  double angle(int body) const { return triple(numbers, body).z; }
  Vec2 velocity(int body) const { return triple(velocities(), body); }
  double spin(int body) const { return triple(velocities(), body).z; }

  void set(int body, Vec3 coordinates, Vec3 rates) {
    for (int i = 0; i < 3; ++i) {
      places()[3 * body + i] = coordinates[i];
      velocities()[3 * body + i] = rates[i];
    }
  }

  Point point(const Anchor& anchor) const {
    if (anchor.body == world) return {.place = anchor.offset};
    const Vec2 arm =
        anchor.turns && anchor.offset != Vec2(0) ? turned(anchor.offset, angle(anchor.body)) : anchor.offset;
    const double rate = spin(anchor.body);
    return {anchor.body, place(anchor.body) + arm, velocity(anchor.body) + rate * left_of(arm), arm, rate};
  }

  /// A body's three of a list with three for each body. The world's are 0.
  static Vec3 triple(std::span<const double> list, int body) {
    if (body == world) return Vec3(0);
    const auto first = 3 * static_cast<std::size_t>(body);
    return {list[first], list[first + 1], list[first + 2]};
  }
  static void add(std::span<double> list, int body, Vec3 more) {
    if (body == world) return;
    const auto first = 3 * static_cast<std::size_t>(body);
    list[first] += more.x;
    list[first + 1] += more.y;
    list[first + 2] += more.z;
  }
};

}  // namespace physroom::mechanics
