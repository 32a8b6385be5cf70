#pragma once

#include <functional>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/snapshot.hpp"
#include "server/scenes/settings.hpp"

namespace physroom::scenes {

/// Reads one number from a scene, or nothing if it has no value yet.
using Probe = std::function<std::optional<double>()>;

using Assignments = std::vector<protocol::Assignment>;
using Names = std::vector<std::string>;

/// What dragging a handle does. Each part gives the settings that it changes.
struct Grab {
  /// Called on each tick of the drag, with the pointer's place in the x-y plane.
  std::function<Assignments(double x_m, double y_m)> move;
  /// Letting go of a handle that has this starts the scene.
  std::function<Assignments()> release;
  /// The settings that it could change or get round. A lock on any of them binds it.
  Names settings;
};

/// In the rows that this seat records, the column `name` repeats a setting or a readout.
struct OwnColumn {
  int seat = 0;
  std::string name;
  std::string source;
};

/// Where a scene's particles are now. A particle's life is a number that changes when it is born again.
struct Cloud {
  std::span<const float> x;
  std::span<const float> y;
  std::span<const float> z;
  std::span<const std::uint32_t> lives;
  /// The blueprint fills this in.
  glm::vec3 box_m{0};

  std::size_t size() const { return lives.size(); }
};

/// A scene's description, with the code behind each channel, preset, action and handle.
class Blueprint {
 public:
  explicit Blueprint(const Settings& settings) : settings_(&settings) {}

  protocol::Description description;
  std::vector<OwnColumn> own_columns;

  /// A channel with a name is a readout. Readouts become CSV columns in this order.
  protocol::Quantity channel(protocol::Channel channel, Probe probe);

  /// A channel that is no readout, and only moves the picture.
  protocol::Quantity measure(Probe probe) { return channel({}, std::move(probe)); }

  /// Two channels, of which the second is the first's rate of change, so that viewers blend the first on a
  /// curve. Gives the first.
  protocol::Quantity moving(protocol::Channel value, Probe read_value, protocol::Channel rate,
                            Probe read_rate);

  /// The second of the two that moving() made.
  protocol::Quantity rate_of(protocol::Quantity moving) const {
    return protocol::Quantity::of(description.channels[moving.channel].rate);
  }

  /// The channel gives these settings away with no motion to measure, as a weight does a mass. Students get
  /// no value for it while one of them is hidden and `when`, if there is one, holds. Gives the channel.
  protocol::Quantity restates(protocol::Quantity channel, const Names& settings,
                              const std::function<bool()>& when = {});
  std::vector<protocol::Index> veiled_channels() const;

  /// Reads a setting for the sake of looks, such as a bob's size. While it is hidden, this reads its default.
  std::function<double()> as_drawn(std::string_view setting) const;

  /// For Channel::jump. The scene adds one to the counter whenever those channels jump.
  protocol::Index jump_counter(const std::uint8_t& counter);

  protocol::Index body(const protocol::Body& body);

  /// The scene's one body of particles.
  void particles(protocol::Body box, std::function<Cloud()> read);
  Cloud cloud() const { return read_cloud_ ? read_cloud_() : Cloud(); }

  /// A preset restores the defaults, assigns these values and restarts the scene.
  void preset(protocol::Preset preset, Assignments values);
  void action(protocol::Action action, std::function<void()> perform);
  void handle(protocol::Handle handle, Grab grab);

  const Assignments& preset_values(std::size_t index) const { return presets_[index]; }
  void perform(std::size_t action) const { actions_[action](); }

  /// Null if there is no such handle.
  const Grab* grab(std::size_t handle) const { return handle < grabs_.size() ? &grabs_[handle] : nullptr; }

  /// Fills in the snapshot's values, blanks and jumps. False if a value is not finite; it is left blank.
  bool sample(protocol::Snapshot& snapshot) const;

 private:
  struct Restatement {
    protocol::Index channel;
    std::function<bool()> when;
  };

  const Settings* settings_;
  std::vector<Restatement> restatements_;
  std::vector<Probe> probes_;
  std::vector<const std::uint8_t*> jump_counters_;
  std::vector<Assignments> presets_;
  std::vector<std::function<void()>> actions_;
  std::vector<Grab> grabs_;
  std::function<Cloud()> read_cloud_;
};

}  // namespace physroom::scenes
