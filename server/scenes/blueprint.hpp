#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "protocol/description.hpp"
#include "protocol/snapshot.hpp"
#include "protocol/to_server.hpp"

namespace physroom::scenes {

/// Reads one number from a scene, or nothing if it has no value yet.
using Probe = std::function<std::optional<double>()>;

/// A scene's description, with the code behind each channel, preset and action.
class Blueprint {
 public:
  protocol::Description description;

  /// A channel with a name is a readout. Readouts become CSV columns in this order.
  protocol::Quantity channel(protocol::Channel channel, Probe probe);

  /// Tells viewers that one channel is another's rate of change, so that they blend it on a curve.
  void set_rate(protocol::Quantity of, protocol::Quantity rate);

  /// For Channel::jump. The scene adds one to the counter whenever those channels jump.
  protocol::Index jump_counter(const std::uint8_t& counter);

  protocol::Index body(const protocol::Body& body);

  /// A preset restores the defaults, assigns these values and restarts the scene.
  void preset(protocol::Preset preset, std::vector<protocol::Assignment> values);
  void action(protocol::Action action, std::function<void()> perform);

  const std::vector<protocol::Assignment>& preset_values(std::size_t index) const { return presets_[index]; }
  void perform(std::size_t action) const { actions_[action](); }

  /// Fills in the snapshot's values, blanks and jumps. False if a value is not finite; it is left blank.
  bool sample(protocol::Snapshot& snapshot) const;

 private:
  std::vector<Probe> probes_;
  std::vector<const std::uint8_t*> jump_counters_;
  std::vector<std::vector<protocol::Assignment>> presets_;
  std::vector<std::function<void()>> actions_;
};

}  // namespace physroom::scenes
