#pragma once

#include <functional>

#include "protocol/description.hpp"

namespace physroom::scenes {

/// The setting, with its range cut to how far it can go each way from an allowed value.
protocol::Setting narrow(protocol::Setting setting, double allowed,
                         const std::function<bool(double)>& is_allowed);

}  // namespace physroom::scenes
