#include "protocol/readouts.hpp"

#include "common/csv.hpp"

namespace physroom::protocol {

Readings readings_of(const Snapshot& snapshot) {
  Readings readings(snapshot.values.begin(), snapshot.values.end());
  for (const auto channel : snapshot.blank) readings[channel].reset();
  return readings;
}

std::string readout_header(const Description& description) {
  std::vector<std::string> names;
  for (const auto& channel : description.channels) {
    if (!channel.name.empty()) names.push_back(channel.name);
  }
  return csv_header(names);
}

std::string readout_row(const Description& description, const Snapshot& snapshot) {
  const auto readings = readings_of(snapshot);
  Readings cells;
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (!description.channels[i].name.empty()) cells.push_back(readings[i]);
  }
  return csv_row(snapshot.time_s, cells);
}

}  // namespace physroom::protocol
