#include "server/scenes/files/properties.hpp"

#include <stdexcept>

#include "server/physics/mechanics/loads.hpp"

namespace physroom::scene_files {
namespace {

/// Of a scene's own lengths and speeds.
constexpr double error_share = 1e-9;

double lightest_mass(const mechanics::System& system) {
  double lightest = INFINITY;
  for (const auto& body : system.bodies) lightest = std::min(lightest, body.mass > 0 ? body.mass : lightest);
  return std::isinf(lightest) ? 0 : lightest;
}

mechanics::Vec2 heading_of(int cart, const mechanics::System& system, const mechanics::State& state) {
  return system.tracks[system.bodies[cart].track].curve.at(state.angle(cart)).tangent;
}

}  // namespace

double property_of(Property property, int index, const mechanics::System& system,
                   const mechanics::State& state) {
  using enum Property;
  switch (property) {
    case x: return state.place(index).x;
    case y: return state.place(index).y;
    case vx: return state.velocity(index).x;
    case vy: return state.velocity(index).y;
    case speed: return glm::length(state.velocity(index));
    case px: return system.bodies[index].mass * state.velocity(index).x;
    case py: return system.bodies[index].mass * state.velocity(index).y;
    case kinetic: return kinetic_energy(system, state, index);
    case mass: return system.bodies[index].mass;
    case angle: return state.angle(index);
    case spin: return state.spin(index);
    case s: return system.tracks[system.bodies[index].track].curve.distance_at(state.angle(index));
    case v: return glm::dot(heading_of(index, system, state), state.velocity(index));
    case stretch: return state_of(system.springs[index], state).stretch;
    case spring_tension: {
      const auto& spring = system.springs[index];
      const auto now = state_of(spring, state);
      return now.tension(spring, now.engagement(spring) > 0);
    }
    default: throw std::logic_error("that property depends on the forces");
  }
}

double property_of(Property property, int index, const mechanics::System& system,
                   const mechanics::Constraints& constraints, const mechanics::Moment& moment) {
  using enum Property;
  switch (property) {
    case ax: return moment.acceleration(index).x;
    case ay: return moment.acceleration(index).y;
    case a:
      return glm::dot(heading_of(index, system, moment.state), mechanics::Vec2(moment.acceleration(index)));
    case normal: return moment.reaction(constraints.rails[index]).normal;
    case friction: return moment.reaction(constraints.rails[index]).friction;
    case rod_tension: return moment.reaction(constraints.rods[index]).normal;
    case rope_tension: return moment.reaction(constraints.rope_ends[index][0]).normal;
    case rope_tension_end: return moment.reaction(constraints.rope_ends[index][1]).normal;
    default: return property_of(property, index, system, moment.state);
  }
}

double error_of(Property property, int index, const mechanics::System& system,
                const mechanics::Tolerances& tolerances) {
  using enum Property;
  switch (property) {
    case x:
    case y:
    case s:
    case stretch: return error_share * tolerances.length();
    case vx:
    case vy:
    case v:
    case speed: return error_share * tolerances.speed();
    case px:
    case py: return error_share * tolerances.speed() * system.bodies[index].mass;
    case angle: return error_share;
    case spin: return error_share * tolerances.speed() / tolerances.length();
    case ax:
    case ay:
    case a: return error_share * tolerances.acceleration();
    case normal:
    case friction: return error_share * tolerances.acceleration() * system.bodies[index].mass;
    case spring_tension: return error_share * tolerances.length() * system.springs[index].stiffness;
    case rod_tension:
    case rope_tension:
    case rope_tension_end: return error_share * tolerances.acceleration() * lightest_mass(system);
    default: return 0;
  }
}

double energy_error(const mechanics::System& system, const mechanics::Tolerances& tolerances) {
  return error_share * lightest_mass(system) *
         std::max(tolerances.speed() * tolerances.speed(), std::abs(system.gravity) * tolerances.length());
}

}  // namespace physroom::scene_files
