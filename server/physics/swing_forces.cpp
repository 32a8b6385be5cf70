#include "server/physics/swing_forces.hpp"

#include <glm/geometric.hpp>

#include "server/physics/angles.hpp"

namespace physroom::physics {
namespace {

using glm::dvec2;

/// How a point moves that is 1 m along an arm.
struct ArmMotion {
  ArmMotion(const Swings& swings, std::size_t arm, const Loads& loads, double undamped_rad_s2) {
    const auto [angle, omega] = swings.arms[arm];
    inward = {-std::sin(angle), std::cos(angle)};
    const dvec2 forward(inward.y, -inward.x);
    velocity = omega * forward;
    acceleration = (undamped_rad_s2 - loads.damping_per_s * omega) * forward + squared(omega) * inward;
  }

  dvec2 inward;
  dvec2 velocity;
  dvec2 acceleration;
};

// A pivot or a light arm gives whatever force the motion needs besides all the others. What is under a
// billionth of the forces is rounding.
void add_constraint(ArmForces& forces, dvec2 others, std::optional<dvec2> light_arm) {
  others += forces.drag + dvec2(forces.push, 0) + forces.spring + forces.normal;
  forces.support = forces.net - others;
  if (light_arm) {
    forces.tension = glm::dot(forces.support, *light_arm);
    forces.support -= forces.tension * *light_arm;
  }
  const double least = 1e-9 * (glm::length(others) + glm::length(forces.net));
  for (auto* force : {&forces.support, &forces.net}) {
    if (glm::length(*force) < least) *force = dvec2(0);
  }
}

/// The forces must have their `normal` already.
void find_rod_forces(const Rods& rods, const Swings& swings, const PerArm& undamped_rad_s2,
                     std::span<ArmForces> forces) {
  const dvec2 spring = rods.spring_newtons(swings);
  for (std::size_t i = 0; i < forces.size(); ++i) {
    const auto& rod = rods.rods[i];
    const ArmMotion motion(swings, i, rods.loads, undamped_rad_s2[i]);
    const double moment_kg_m = rod.mass_kg * rod.centre_of_mass_m();
    forces[i] = {.drag = -rods.loads.damping_per_s * moment_kg_m * motion.velocity +
                         dvec2(rods.wind_n_m * rod.length_m * std::abs(motion.inward.y), 0),
                 .push = rods.loads.push_newtons[i],
                 .spring = i == 0 ? spring : -spring,
                 .normal = forces[i].normal,
                 .net = moment_kg_m * motion.acceleration};
    add_constraint(forces[i], {0, -rod.mass_kg * rods.loads.gravity_m_s2},
                   rod.model == RodModel::tip ? std::optional(motion.inward) : std::nullopt);
  }
}

}  // namespace

void find_forces(const Rods& rods, const Swings& swings, std::span<ArmForces> forces) {
  find_rod_forces(rods, swings, rods.accelerations_rad_s2(swings), forces);
}

// Rods that lean on each other push just hard enough that no gap starts to close. How fast a gap would speed
// up without that is found from its rate a moment later.
void find_forces(const Chime& chime, const Swings& swings, std::span<ArmForces> forces) {
  constexpr double moment_s = 1e-6;
  auto undamped_rad_s2 = chime.rods.accelerations_rad_s2(swings);
  auto contacts = Capsules(chime.rods, chime.radius_m, swings).within(2 * Chime::touching_m);
  std::erase_if(contacts,
                [&](const Contact& each) { return each.opening_m_s(swings) > Chime::slowest_strike_m_s; });
  for (auto& each : forces) each.normal = dvec2(0);
  if (!contacts.empty()) {
    Swings later = swings;
    for (std::size_t i = 0; i < swings.count; ++i) {
      auto& [angle, omega] = later.arms[i];
      angle += moment_s * omega;
      omega += moment_s * (undamped_rad_s2[i] - chime.rods.loads.damping_per_s * omega);
    }
    const Capsules there(chime.rods, chime.radius_m, later);
    std::vector<double> speeding;
    speeding.reserve(contacts.size());
    for (const auto& each : contacts)
      speeding.push_back((there.measure(each).opening_m_s(later) - each.opening_m_s(swings)) / moment_s);
    const auto pushes = find_pushes(chime.rods, contacts, speeding);
    const auto change = turns_from(chime.rods, contacts, pushes);
    for (std::size_t i = 0; i < swings.count; ++i) undamped_rad_s2[i] += change[i];
    for (std::size_t i = 0; i < contacts.size(); ++i) {
      const dvec2 force = pushes[i] * dvec2(contacts[i].normal_x, contacts[i].normal_y);
      if (contacts[i].a < forces.size()) forces[contacts[i].a].normal += force;
      if (contacts[i].b < forces.size()) forces[contacts[i].b].normal -= force;
    }
  }
  find_rod_forces(chime.rods, swings, undamped_rad_s2, forces);
}

void find_forces(const DoublePendulum& pendulum, const Swings& swings, std::span<ArmForces> forces) {
  const auto& loads = pendulum.loads;
  const auto undamped_rad_s2 = pendulum.accelerations_rad_s2(swings);
  const std::array arms{ArmMotion(swings, 0, loads, undamped_rad_s2[0]),
                        ArmMotion(swings, 1, loads, undamped_rad_s2[1])};
  dvec2 velocity(0);
  dvec2 acceleration(0);
  for (std::size_t i = 0; i < 2; ++i) {
    velocity += pendulum.length_m[i] * arms[i].velocity;
    acceleration += pendulum.length_m[i] * arms[i].acceleration;
    forces[i] = {.drag = -loads.damping_per_s * pendulum.mass_kg[i] * velocity,
                 .push = loads.push_newtons[i],
                 .net = pendulum.mass_kg[i] * acceleration};
  }
  const auto weight = [&](std::size_t i) { return dvec2(0, -pendulum.mass_kg[i] * loads.gravity_m_s2); };
  add_constraint(forces[1], weight(1), arms[1].inward);
  add_constraint(forces[0], weight(0) - forces[1].tension * arms[1].inward, arms[0].inward);
}

}  // namespace physroom::physics
