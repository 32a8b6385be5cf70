#pragma once

#include <algorithm>
#include <stdexcept>

#include "protocol/readouts.hpp"

namespace physroom::test {

inline std::size_t channel_named(const protocol::Description& scene, std::string_view name) {
  const auto found = std::ranges::find(scene.channels, name, &protocol::Channel::name);
  if (found == scene.channels.end()) throw std::out_of_range("no readout " + std::string(name));
  return found - scene.channels.begin();
}

/// A snapshot whose readouts can be read by name.
struct Sample {
  const protocol::Description& scene;
  const protocol::Snapshot& snapshot;

  std::optional<double> find(std::string_view name) const {
    return protocol::readings_of(snapshot)[channel_named(scene, name)];
  }
  double operator[](std::string_view name) const { return find(name).value(); }
  /// For `balls`, at settings under which the force outweighs the ball.
  bool is_lifted(int ball) const { return (*this)["ay" + std::to_string(ball) + "_m_s2"] > 0; }
};

}  // namespace physroom::test
