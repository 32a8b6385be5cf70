#pragma once

#include <memory>

#include "protocol/readouts.hpp"

namespace physroom::session {

/// A scene at the moment being drawn.
struct Picture {
  std::shared_ptr<const protocol::Description> description;
  protocol::Readings readings;
  /// The drawn time, in seconds of the server's tick.
  double server_s = 0;
  double time_s = 0;
  protocol::Phase phase = protocol::Phase::running;
  std::uint32_t run = 0;
  /// False when the next snapshot is late, and the picture stands still.
  bool between_snapshots = false;
  /// The recent ones that have happened by now.
  std::vector<protocol::Event> events;

  /// Nothing if it is blank.
  std::optional<double> value(const protocol::Quantity& quantity) const;
  /// A channel for people to read: alone, and with its unit.
  std::string figure(std::size_t channel) const;
  std::string reading(std::size_t channel) const;
};

}  // namespace physroom::session
