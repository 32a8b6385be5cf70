#include "server/scenes/apparatus/framing.hpp"

#include "server/physics/mechanics/free_bodies.hpp"

namespace physroom::scene_files {
namespace {

using mechanics::Vec2;

Bounds bounds_of_bodies(const mechanics::System& system, const mechanics::State& state) {
  Bounds bounds;
  for (int i = 0; i < std::ssize(system.bodies); ++i) {
    const auto& body = system.bodies[i];
    if (body.kind != mechanics::Body::Kind::beam) {
      bounds.add(state.place(i), body.radius + body.length / 2);
      continue;
    }
    for (const double end : {-0.5, 0.5})
      bounds.add(state.point({i, {end * body.length, 0}}).place, body.radius);
  }
  return bounds;
}

Bounds bounds_at_start(const Built& built) {
  const auto& system = built.system;
  const auto start = system.start();
  auto bounds = bounds_of_bodies(system, start);
  const auto add = [&](const auto&... anchors) { (bounds.add(start.point(anchors).place), ...); };
  for (const auto& each : system.rods) add(each.from, each.to);
  for (const auto& each : system.springs) add(each.from, each.to);
  for (const auto& each : system.pins) add(each.first);
  for (const auto& each : system.ropes) add(each.path[0].anchor, each.path.back().anchor);
  for (const auto& each : built.gates) bounds.add(each.at);
  for (const auto& each : built.launchers) {
    const auto& ball = system.bodies[each.ball];
    const auto barrel = mechanics::turned({launcher_length * ball.radius, 0}, each.angle);
    bounds.add(ball.at - barrel, launcher_wheel * ball.radius);
  }
  return bounds;
}

/// Of each track and each surface.
std::vector<Bounds> bounds_of_outlines(const mechanics::System& system) {
  constexpr int samples = 32;
  std::vector<Bounds> all;
  for (const auto& track : system.tracks) {
    auto& bounds = all.emplace_back();
    for (int i = 0; i <= samples; ++i)
      bounds.add(track.curve.at(track.curve.last_parameter() * i / samples).point);
  }
  for (const auto& surface : system.surfaces) {
    auto& bounds = all.emplace_back();
    for (const auto& corner : surface.corners) bounds.add(corner);
    if (surface.corners.empty()) bounds.add(surface.centre, surface.radius);
  }
  return all;
}

/// A power of two, so that it says little of the masses that a file has by default.
double coarse(double size) {
  return size > 0 && std::isfinite(size) ? std::exp2(std::round(std::log2(size))) : 1;
}

}  // namespace

void Bounds::add(Vec2 point, double radius) {
  low = glm::min(low, point - radius);
  high = glm::max(high, point + radius);
}

void Bounds::add(const Bounds& other) {
  low = glm::min(low, other.low);
  high = glm::max(high, other.high);
}

// It runs for six seconds, or for a set amount of the engine's work, with every launcher fired. A motion that
// is still spreading by then may never stop, so only its first third is framed.
Preview::Preview(const SceneFile& file) {
  constexpr int samples = 90;
  Run run(file, build(file, file.defaults()));
  KeySet launches;
  for (const auto& launcher : run.built().launchers) {
    if (launcher.key) launches.set(*launcher.key);
  }
  if (launches.any()) run.set_keys({.pressed = launches});

  const auto& system = run.system();
  std::vector<mechanics::FreeBody> bodies;
  for (int i = 0; i < std::ssize(system.bodies) && i < 10; ++i) {
    if (!system.bodies[i].is_pinned) bodies.emplace_back(i, system, run.constraints(), false);
  }
  const auto is_too_much = [&] { return run.work() > 1e8; };
  std::vector<Bounds> so_far;
  std::vector<double> forces;
  double fastest = 0;
  for (bool goes_on = true; goes_on;) {
    goes_on = !run.ending() && std::ssize(so_far) < samples && !is_too_much();
    if (run.has_failed() && !so_far.empty()) break;
    motion.add(bounds_of_bodies(system, run.state()));
    so_far.push_back(motion);
    auto& largest = forces.emplace_back();
    for (auto& body : bodies) {
      body.update(system, run.constraints(), run.moment());
      for (const auto& each : body.forces()) largest = std::max(largest, glm::length(each.force));
    }
    for (int i = 0; i < std::ssize(system.bodies); ++i)
      fastest = std::max(fastest, glm::length(run.state().velocity(i)));
    if (goes_on) run.advance(6 * system.time_scale / samples, is_too_much);
  }
  const bool has_finished = run.ending() && !run.has_failed();
  if (!has_finished && motion.longest_side() > 1.3 * so_far[so_far.size() * 2 / 3].longest_side())
    motion = so_far[so_far.size() / 3];

  std::erase(forces, 0);
  std::ranges::sort(forces);
  force = coarse(forces.empty() ? 0 : forces[forces.size() * 3 / 4]);
  speed = coarse(fastest);
  const auto extent = Framing(file, motion, run.built()).extent();
  size = (extent.top_m - extent.bottom_m) / 2;
}

Framing::Framing(const SceneFile& file, const Bounds& motion, const Built& built)
    : has_cards_(
          std::ranges::any_of(file.readouts, &ReadoutEntry::has_card) ||
          std::ranges::any_of(file.parts, [](const PartEntry& part) { return part.code("seat") != 0; })),
      is_fixed_(!built.view.empty()) {
  constexpr double most_for_outlines = 5;
  constexpr double most_growth = 15;
  for (const auto& corner : built.view) bounds_.add(corner);
  if (!is_fixed_) {
    bounds_ = bounds_at_start(built);
    bounds_.add(motion);
    // A floor that is far longer than the motion runs out of the picture.
    const double longest = most_for_outlines * bounds_.longest_side();
    for (auto with_outline : bounds_of_outlines(built.system)) {
      with_outline.add(bounds_);
      if (with_outline.longest_side() <= longest) bounds_ = with_outline;
    }
  }
  furthest_.add((bounds_.low + bounds_.high) / 2.0, most_growth * bounds_.longest_side());
  fit();
}

void Framing::follow(const mechanics::System& system, const mechanics::State& state) {
  if (is_fixed_) return;
  auto now = bounds_of_bodies(system, state);
  now = {glm::max(now.low, furthest_.low), glm::min(now.high, furthest_.high)};
  now.add(bounds_);
  if (now.low == bounds_.low && now.high == bounds_.high) return;
  bounds_ = now;
  fit();
}

// A view that is far wider or taller than a screen would waste it. The top is left free for arrows, and for a
// viewer's notices.
void Framing::fit() {
  Vec2 half = bounds_.size() / 2.0;
  const Vec2 centre = bounds_.low + half;
  if (!is_fixed_) {
    half += 0.07 * bounds_.longest_side();
    half = glm::max(half, Vec2(half.y * 1.1, half.x / 2.1));
  }
  extent_ = {centre.x - half.x, centre.x + half.x, centre.y - half.y * (has_cards_ ? 1.3 : 1),
             centre.y + half.y * (is_fixed_ ? 1 : 1.22)};
}

}  // namespace physroom::scene_files
