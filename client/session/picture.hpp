#pragma once

#include <glm/vec3.hpp>
#include <memory>

#include "protocol/readouts.hpp"

namespace physroom::session {

/// One particle, in the axes of the body that holds it.
struct Particle {
  glm::vec3 at_m;
  /// Its size, from 0 to 1. It grows when it is born, and shrinks when it dies.
  float fullness;
  glm::vec3 velocity_m_s;
  std::uint32_t number;
};

/// A scene at the moment being drawn.
struct Picture {
  std::shared_ptr<const protocol::Description> description;
  protocol::Readings readings;
  /// The drawn time, in seconds of the server's tick.
  double server_s = 0;
  double time_s = 0;
  /// The tick and the scene time of the last snapshot that came before the drawn moment, and how many ticks
  /// of rest lie between the two.
  Tick tick{};
  double tick_time_s = 0;
  std::uint16_t later_ticks = 0;
  protocol::Phase phase = protocol::Phase::running;
  float pace = 1;
  std::uint32_t run = 0;
  /// False when the next snapshot is late, and the picture stands still.
  bool between_snapshots = false;
  /// The recent ones that have happened by now.
  std::vector<protocol::Event> events;
  std::vector<std::uint8_t> jumps;
  /// They are sent less often, so they are drawn at an earlier time of their own.
  std::vector<Particle> particles;
  double particles_server_s = 0;

  /// Nothing if it is blank.
  std::optional<double> value(const protocol::Quantity& quantity) const;
  /// A channel for people to read: alone, and with its unit.
  std::string figure(std::size_t channel) const;
  std::string reading(std::size_t channel) const;
};

}  // namespace physroom::session
