#include "protocol/readouts.hpp"

namespace physroom::protocol {

Readings readings_of(const Snapshot& snapshot) {
  Readings readings(snapshot.values.size() + snapshot.blank.size());
  auto blank = snapshot.blank.begin();
  auto value = snapshot.values.begin();
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (blank != snapshot.blank.end() && *blank == i) {
      ++blank;
    } else {
      readings[i] = *value++;
    }
  }
  return readings;
}

void add_reading(Snapshot& snapshot, std::optional<double> reading) {
  if (reading) {
    snapshot.values.push_back(*reading);
  } else {
    snapshot.blank.push_back(static_cast<std::uint16_t>(snapshot.values.size() + snapshot.blank.size()));
  }
}

Snapshot with_readings(Snapshot snapshot, const Readings& readings) {
  snapshot.values.clear();
  snapshot.blank.clear();
  for (const auto& reading : readings) add_reading(snapshot, reading);
  return snapshot;
}

void add_readout_header(Csv& csv, const Description& description) {
  csv.text("time_s");
  for (const auto& channel : description.channels) {
    if (!channel.name.empty()) csv.text(channel.name);
  }
  csv.end_row();
}

void add_readout_row(Csv& csv, const Description& description, double time_s, const Readings& readings) {
  csv.number(time_s);
  for (std::size_t i = 0; i < readings.size(); ++i) {
    if (!description.channels[i].name.empty()) csv.number(readings[i]);
  }
  csv.end_row();
}

std::string readout_header(const Description& description) {
  Csv csv;
  add_readout_header(csv, description);
  return csv.str();
}

std::string readout_row(const Description& description, const Snapshot& snapshot) {
  Csv csv;
  add_readout_row(csv, description, snapshot.time_s, readings_of(snapshot));
  return csv.str();
}

}  // namespace physroom::protocol
