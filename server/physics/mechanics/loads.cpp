#include "server/physics/mechanics/loads.hpp"

#include <algorithm>

namespace physroom::mechanics {
namespace {

/// Calls `use` with each two bodies, the way from the first to the second, and their potential energy.
template <class Use>
void for_each_attraction(const System& system, const State& state, const Use& use) {
  for (int first = 1; first < std::ssize(system.bodies) && system.attraction != 0; ++first) {
    for (int second = 0; second < first; ++second) {
      const Vec2 apart = state.place(second) - state.place(first);
      const double strength = system.attraction * system.bodies[first].mass * system.bodies[second].mass;
      if (strength != 0) use(first, second, apart, -strength / glm::length(apart));
    }
  }
}

}  // namespace

SpringState state_of(const Spring& spring, const State& state) {
  const auto from = state.point(spring.from);
  const auto to = state.point(spring.to);
  const double length = glm::distance(from.place, to.place);
  const Vec2 along = length > 0 ? (to.place - from.place) / length : Vec2(0);
  return {from, to, along, length - spring.length, glm::dot(along, to.velocity - from.velocity)};
}

double SpringState::engagement(const Spring& spring) const {
  if (spring.acts == Spring::Acts::both_ways) return INFINITY;
  return spring.acts == Spring::Acts::only_pulling ? stretch : -stretch;
}

double SpringState::tension(const Spring& spring, bool is_engaged) const {
  const double tension = is_engaged ? spring.stiffness * stretch + spring.damping * stretch_rate : 0;
  if (spring.acts == Spring::Acts::both_ways) return tension;
  return spring.acts == Spring::Acts::only_pulling ? std::max(tension, 0.0) : std::min(tension, 0.0);
}

Vec2 force_of(const Drag& drag, const State& state) {
  const Vec2 velocity = state.velocity(drag.body);
  return -(drag.linear + drag.quadratic * glm::length(velocity)) * velocity;
}

Vec2 attraction_on(const System& system, const State& state, int body) {
  Vec2 sum(0);
  for (int other = 0; other < std::ssize(system.bodies) && system.attraction != 0; ++other) {
    const Vec2 apart = state.place(other) - state.place(body);
    const double strength = system.attraction * system.bodies[body].mass * system.bodies[other].mass;
    if (other != body && strength != 0)
      sum += strength / (glm::dot(apart, apart) * glm::length(apart)) * apart;
  }
  return sum;
}

Powers find_loads(const System& system, const State& state, const std::vector<bool>& engaged,
                  std::span<double> loads) {
  Powers powers;
  std::ranges::fill(loads, 0);
  for (int i = 0; i < std::ssize(system.bodies); ++i)
    State::add(loads, i, {0, -system.bodies[i].mass * system.gravity, 0});
  for_each_attraction(system, state, [&](int first, int second, Vec2 apart, double potential) {
    const Vec3 force(-potential / glm::dot(apart, apart) * apart, 0);
    State::add(loads, first, force);
    State::add(loads, second, -force);
  });
  for (std::size_t i = 0; i < system.springs.size(); ++i) {
    if (!engaged[i]) continue;
    const auto& spring = system.springs[i];
    const auto now = state_of(spring, state);
    const double tension = now.tension(spring, true);
    State::add(loads, now.from.body, now.from.load(tension * now.along));
    State::add(loads, now.to.body, now.to.load(-tension * now.along));
    powers.heat += (tension - spring.stiffness * now.stretch) * now.stretch_rate;
  }
  for (const auto& drag : system.drags) {
    const Vec2 force = force_of(drag, state);
    State::add(loads, drag.body, {force, 0});
    powers.heat -= glm::dot(force, state.velocity(drag.body));
  }
  for (const auto& force : system.forces) {
    const auto on = state.point(force.on);
    const Vec3 applied = force.at(state);
    State::add(loads, on.body, on.load(applied) + Vec3(0, 0, applied.z));
    powers.work += glm::dot(applied, Vec3(on.velocity, on.spin));
  }
  return powers;
}

double kinetic_energy(const System& system, const State& state, int body) {
  const Vec3 rates = State::triple(state.velocities(), body);
  const auto& own = system.bodies[body];
  return glm::dot(rates * rates, Vec3(own.mass, own.mass, own.inertia)) / 2;
}

double kinetic_energy(const System& system, const State& state) {
  double energy = 0;
  for (int i = 0; i < std::ssize(system.bodies); ++i) energy += kinetic_energy(system, state, i);
  return energy;
}

double potential_energy(const System& system, const State& state) {
  double energy = 0;
  for (int i = 0; i < std::ssize(system.bodies); ++i)
    energy += system.bodies[i].mass * system.gravity * state.place(i).y;
  for_each_attraction(system, state, [&](int /*first*/, int /*second*/, Vec2 /*apart*/, double potential) {
    energy += potential;
  });
  for (const auto& spring : system.springs) {
    if (const auto now = state_of(spring, state); now.engagement(spring) > 0)
      energy += spring.stiffness * now.stretch * now.stretch / 2;
  }
  return energy;
}

}  // namespace physroom::mechanics
