#pragma once

#include "server/physics/mechanics/dynamics.hpp"
#include "server/scenes/files/format.hpp"

namespace physroom::scene_files {

// `index` is the part's place in the system's list of its kind.

/// For a property that does not depend on the forces.
double property_of(Property property, int index, const mechanics::System& system,
                   const mechanics::State& state);
/// For one that does.
double property_of(Property property, int index, const mechanics::System& system,
                   const mechanics::Constraints& constraints, const mechanics::Moment& moment);

/// How far from 0 the engine's error may leave a property that is really 0.
double error_of(Property property, int index, const mechanics::System& system,
                const mechanics::Tolerances& tolerances);
/// The same for an energy.
double energy_error(const mechanics::System& system, const mechanics::Tolerances& tolerances);

}  // namespace physroom::scene_files
