#pragma once

#include <optional>
#include <string>
#include <vector>

#include "protocol/description.hpp"
#include "protocol/snapshot.hpp"

namespace physroom::protocol {

/// One for each channel; a blank one has none.
using Readings = std::vector<std::optional<double>>;

Readings readings_of(const Snapshot& snapshot);

/// The CSV that physroom-sim and physroom-ctl share: the scene's time, then each readout.
std::string readout_header(const Description& description);
std::string readout_row(const Description& description, const Snapshot& snapshot);

}  // namespace physroom::protocol
