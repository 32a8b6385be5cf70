#pragma once

#include "protocol/description.hpp"

namespace physroom::session {

/// Where a value lies along a setting's slider, from 0 to 1.
double share_of(const protocol::Setting& setting, double value);

/// The round, allowed value at a place along the slider.
double value_at(const protocol::Setting& setting, double share);

}  // namespace physroom::session
