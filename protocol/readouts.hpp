#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/csv.hpp"
#include "protocol/description.hpp"
#include "protocol/snapshot.hpp"

namespace physroom::protocol {

/// One for each channel; a blank one has none.
using Readings = std::vector<std::optional<double>>;

Readings readings_of(const Snapshot& snapshot);
/// Gives the snapshot one more channel.
void add_reading(Snapshot& snapshot, std::optional<double> reading);

/// The snapshot with these in place of its own.
Snapshot with_readings(Snapshot snapshot, const Readings& readings);

/// The CSV that physroom-sim, physroom-ctl and the viewer's graph share: the scene's time, then each readout.
void add_readout_header(Csv& csv, const Description& description);
void add_readout_row(Csv& csv, const Description& description, double time_s, const Readings& readings);
/// One line of it, with commas.
std::string readout_header(const Description& description);
std::string readout_row(const Description& description, const Snapshot& snapshot);

}  // namespace physroom::protocol
