#include "server/physics/mechanics/constraints.hpp"

#include <algorithm>
#include <numbers>

namespace physroom::mechanics {
namespace {

using Kind = Body::Kind;

Part body_part(int body) { return {Part::Kind::body, body}; }

/// A span that is just taut.
Span span_between(const Rope::Node& from, const Rope::Node& to, const State& state) {
  Shape shape = Span{from, to};
  follow(shape, state);
  auto span = std::get<Span>(shape);
  span.length = -geometry_of(shape, state).gap;
  return span;
}

void add_pin(std::vector<Constraint>& all, const Anchor& first, const Anchor& second) {
  for (const auto& axis : {Vec2(1, 0), Vec2(0, 1)}) all.push_back({Coincidence{first, second, axis}});
}

void add_contact(std::vector<Constraint>& all, const System& system, const Shape& shape, Part first,
                 Part second, std::optional<double> thickness = {}) {
  auto material = system.material(first, second);
  if (std::holds_alternative<AlongTrack>(shape)) material.friction = material.static_friction = 0;
  all.push_back({.shape = shape,
                 .is_one_sided = true,
                 .material = material,
                 .parts = {first, second},
                 .thickness = thickness});
}

// Carts keep their order, so each can meet only its neighbours.
void add_cart_contacts(std::vector<Constraint>& all, const System& system, int track) {
  const auto& curve = system.tracks[track].curve;
  const auto& bodies = system.bodies;
  const auto laps = [&](int cart) {
    return curve.is_closed() ? std::floor(bodies[cart].distance / curve.length()) : 0;
  };
  std::vector<int> carts;
  for (int i = 0; i < std::ssize(bodies); ++i) {
    if (bodies[i].kind == Kind::cart && bodies[i].track == track) carts.push_back(i);
  }
  if (carts.empty()) return;
  std::ranges::sort(carts, {}, [&](int cart) { return bodies[cart].distance - laps(cart) * curve.length(); });
  const auto add_pair = [&](int behind, int ahead, double more_laps) {
    const double clearance = (bodies[behind].length + bodies[ahead].length) / 2 +
                             (laps(ahead) - laps(behind) - more_laps) * curve.length();
    add_contact(all, system, AlongTrack{behind, ahead, &curve, clearance}, body_part(behind),
                body_part(ahead));
  };
  for (std::size_t i = 1; i < carts.size(); ++i) add_pair(carts[i - 1], carts[i], 0);
  const auto [first, last] = std::pair(carts.front(), carts.back());
  if (curve.is_closed()) return first != last ? add_pair(last, first, 1) : void();
  const Part part{Part::Kind::track, track};
  add_contact(all, system, AlongTrack{world, first, &curve, bodies[first].length / 2}, body_part(first),
              part);
  add_contact(all, system, AlongTrack{last, world, &curve, bodies[last].length / 2 - curve.length()},
              body_part(last), part);
}

void add_ball_contacts(std::vector<Constraint>& all, const System& system, int ball) {
  const double radius = system.bodies[ball].radius;
  std::vector<int> pinned_to;
  for (const auto& [first, second] : system.pins) {
    if (first.body == ball || second.body == ball) pinned_to.push_back(first.body + second.body - ball);
  }
  for (int i = 0; i < std::ssize(system.bodies); ++i) {
    const auto& other = system.bodies[i];
    if (std::ranges::count(pinned_to, i) > 0) continue;
    if (other.kind == Kind::ball && i < ball) {
      add_contact(all, system, BallOnCircle{ball, radius, {i}, other.radius}, body_part(ball), body_part(i),
                  std::min(radius, other.radius));
    } else if (other.kind == Kind::beam) {
      add_contact(all, system, BallOnSegment{ball, radius, {i}, {other.length / 2, 0}, other.radius},
                  body_part(ball), body_part(i), radius);
    }
  }
  for (int i = 0; i < std::ssize(system.surfaces); ++i) {
    const auto& surface = system.surfaces[i];
    const auto add = [&](const Shape& shape) {
      add_contact(all, system, shape, body_part(ball), {Part::Kind::surface, i}, radius);
    };
    const auto& corners = surface.corners;
    for (std::size_t k = 1; k < corners.size(); ++k)
      add(BallOnSegment{ball,
                        radius,
                        {world, (corners[k - 1] + corners[k]) / 2.0},
                        (corners[k] - corners[k - 1]) / 2.0,
                        0});
    if (corners.empty())
      add(BallOnCircle{ball,
                       radius,
                       {world, surface.centre},
                       surface.radius,
                       glm::distance(system.bodies[ball].at, surface.centre) < surface.radius});
  }
}

}  // namespace

std::size_t count_contacts(const System& system) {
  const auto count = [&](Kind kind) {
    return static_cast<std::size_t>(std::ranges::count(system.bodies, kind, &Body::kind));
  };
  std::size_t pieces = count(Kind::beam);
  for (const auto& surface : system.surfaces) pieces += std::max<std::size_t>(surface.corners.size(), 2) - 1;
  const std::size_t balls = count(Kind::ball);
  return balls * pieces + balls * (balls - 1) / 2;
}

Constraints::Constraints(const System& system, const State& start) : rails(system.bodies.size()) {
  constexpr double used_up_share =
      1e-3;  // at 0, the direction of a span to a wheel would turn infinitely fast
  for (const auto& [first, second] : system.pins) add_pin(all, first, second);
  for (const auto& [from, to] : system.rods) {
    rods.push_back(all.size());
    all.push_back({span_between({from}, {to}, start)});
  }
  for (int i = 0; i < std::ssize(system.bodies); ++i) {
    const auto& body = system.bodies[i];
    if (body.kind != Kind::cart) continue;
    rails[i] = all.size();
    all.push_back({.shape = OnTrack{i, &system.tracks[body.track].curve},
                   .material = system.material(body_part(i), {Part::Kind::track, body.track})});
  }
  for (int i = 0; i < std::ssize(system.ropes); ++i) {
    const auto& path = system.ropes[i].path;
    rope_ends.push_back({all.size(), all.size() + path.size() - 2});
    for (std::size_t k = 1; k < path.size(); ++k) {
      auto span = span_between(path[k - 1], path[k], start);
      if (span.from.turn != 0 || span.to.turn != 0)
        span.shortest = used_up_share * straight_part(span, start).length;
      if (k + 1 == path.size()) span.length += system.ropes[i].spare;
      all.push_back({.shape = span, .is_one_sided = true, .rope = i});
    }
  }
  all.reserve(all.size() + count_contacts(system) + 2 * system.bodies.size());
  for (int track = 0; track < std::ssize(system.tracks); ++track) add_cart_contacts(all, system, track);
  for (int i = 0; i < std::ssize(system.bodies); ++i) {
    if (system.bodies[i].kind == Kind::ball) add_ball_contacts(all, system, i);
  }
  for (auto& each : all) follow(each.shape, start);
}

// The ball's centre is pinned to the other body, and its angle is held. Two carts need only keep their
// distance.
void Constraints::weld(std::size_t contact, const State& state) {
  const auto [ball, other] = geometry_of(all[contact].shape, state).normal.bodies;
  if (std::holds_alternative<AlongTrack>(all[contact].shape)) {
    all[contact].is_one_sided = false;
    all[contact].material = {};
    return;
  }
  all[contact] = {Alignment{ball, other, state.angle(ball) - state.angle(other)}};
  add_pin(all, {ball}, {other, turned(state.place(ball) - state.place(other), -state.angle(other))});
}

double laid_out_length(const Rope& rope, const State& state) {
  double length = 0;
  std::optional<Vec2> before;
  for (std::size_t k = 1; k < rope.path.size(); ++k) {
    const auto part = straight_part({rope.path[k - 1], rope.path[k]}, state);
    length += part.length;
    const double turn = rope.path[k - 1].turn;
    if (before) {
      const double wrap =
          std::copysign(1.0, turn) * std::atan2(cross(*before, part.along), glm::dot(*before, part.along));
      length += std::abs(turn) * (wrap < -1e-9 ? wrap + 2 * std::numbers::pi : wrap);
    }
    before = part.along;
  }
  return length;
}

}  // namespace physroom::mechanics
