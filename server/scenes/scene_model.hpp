#pragma once

#include <functional>
#include <glm/vec3.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "protocol/snapshot.hpp"
#include "server/physics/leaf_flight.hpp"
#include "server/scenes/settings.hpp"

namespace physroom::scenes {

/// Reads one number from a scene, or nothing if it has no value yet.
using Probe = std::function<std::optional<double>()>;

using Assignments = std::vector<protocol::Assignment>;
using Names = std::vector<std::string>;

/// What dragging a handle does. Each part gives the settings that it changes.
struct DragHandler {
  /// Called on each tick of the drag, with the pointer's place in the x-y plane.
  std::function<Assignments(double x_m, double y_m)> move;
  /// Letting go of a handle that has this starts the scene.
  std::function<Assignments()> release;
  /// The settings that dragging could change, or whose lock it could get round. If any of them is locked, so
  /// is the handle.
  Names settings;
  /// It sets where the run starts, so the scene goes back there and waits while it is dragged.
  bool sets_start = false;
};

/// In the rows that this seat records, the column `name` repeats a setting or a readout, plus `offset`.
struct OwnColumn {
  int seat = 0;
  std::string name;
  std::string source;
  double offset = 0;
  /// By default, the source's.
  std::string label;
};

/// A scene's particles, which are all of a flight's cloud but leaf 0.
struct ParticleCloud {
  /// Null if the scene has none.
  const physics::LeafFlight* flight = nullptr;
  /// Whether viewers may be told what acts on the particles. They may not if that would reveal a hidden
  /// setting.
  bool is_predictable = false;
  /// The size of the particles' box. SceneModel::particles() fills it in.
  glm::vec3 box_m{0};

  std::size_t size() const { return flight != nullptr ? flight->cloud().size() - 1 : 0; }
  glm::vec3 position_m(std::size_t particle) const {
    return flight->cloud().position_m(particle + 1, flight->since_step_s());
  }
  /// A number that changes when the particle is born again.
  std::uint32_t life(std::size_t particle) const { return flight->cloud().lives()[particle + 1]; }
};

/// A scene's description, with the code behind each channel, preset, action and handle.
class SceneModel {
 public:
  explicit SceneModel(const Settings& settings) : settings_(&settings) {}

  protocol::Description description;
  std::vector<OwnColumn> own_columns;

  /// A channel with a name is a readout. Readouts become CSV columns in this order.
  protocol::Quantity channel(protocol::Channel channel, Probe probe);

  /// A channel that only moves the picture, and is not a readout.
  protocol::Quantity measure(Probe probe) { return channel({}, std::move(probe)); }

  /// For work that several channels share. It is done each time before they are read.
  void before_sampling(std::function<void()> work) { preparations_.push_back(std::move(work)); }

  /// Two channels, of which the second is the first's rate of change, so that viewers blend the first on a
  /// curve. Gives the first.
  protocol::Quantity moving(protocol::Channel value, Probe read_value, protocol::Channel rate,
                            Probe read_rate);

  /// The second of the two that moving() made.
  protocol::Quantity rate_of(protocol::Quantity moving) const {
    return protocol::Quantity::of(description.channels[moving.channel].rate);
  }

  /// Marks a channel that gives these settings away without any experiment, as a weight gives away a mass.
  /// Students get no value for it while one of the settings is hidden and `when`, if there is one, is true.
  /// Gives the channel.
  protocol::Quantity reveals(protocol::Quantity channel, const Names& settings,
                             const std::function<bool()>& when = {});
  std::vector<protocol::Index> redacted_channels() const;
  bool hides_any(const Names& settings) const;

  /// Reads a setting that affects how something is drawn, such as a bob's size. While it is hidden, this
  /// reads its default.
  std::function<double()> as_drawn(std::string_view setting) const;

  /// For Channel::jump. The scene adds one to the counter whenever those channels jump.
  protocol::Index jump_counter(const std::uint8_t& counter);

  protocol::Index body(const protocol::Body& body);

  /// The scene's one body of particles.
  void particles(protocol::Body box, std::function<ParticleCloud()> read);
  ParticleCloud cloud() const { return read_cloud_ ? read_cloud_() : ParticleCloud(); }

  /// A preset restores the defaults, assigns these values and restarts the scene.
  void preset(protocol::Preset preset, Assignments values);
  /// A key whose force is in proportion to this setting.
  void key(protocol::Key key, std::string_view strength);
  /// Those keys whose setting is locked at 0. One whose setting is hidden is never among them.
  std::vector<std::uint8_t> locked_keys() const;
  void action(protocol::Action action, std::function<void()> perform);
  /// A handle with no seat gets that of the first of its settings that has one.
  void handle(protocol::Handle handle, DragHandler drag_handler);

  const Assignments& preset_values(std::size_t index) const { return presets_[index]; }
  void perform(std::size_t action) const { actions_[action](); }

  /// Null if there is no such handle.
  const DragHandler* drag_handler(std::size_t handle) const {
    return handle < drag_handlers_.size() ? &drag_handlers_[handle] : nullptr;
  }

  /// Every room has a model of its own, so the spare room in its lists adds up.
  void shrink_to_fit();

  /// Fills in the snapshot's values, blanks and jumps. False if a value is not finite; it is left blank.
  bool sample(protocol::Snapshot& snapshot) const;

 private:
  struct Revealing {
    protocol::Index channel;
    std::function<bool()> when;
  };

  const Settings* settings_;
  std::vector<Revealing> revealing_;
  std::vector<std::function<void()>> preparations_;
  std::vector<Probe> probes_;
  std::vector<const std::uint8_t*> jump_counters_;
  std::vector<Assignments> presets_;
  /// Each key, and the place of its setting.
  std::vector<std::pair<std::uint8_t, std::size_t>> key_strengths_;
  std::vector<std::function<void()>> actions_;
  std::vector<DragHandler> drag_handlers_;
  std::function<ParticleCloud()> read_cloud_;
};

}  // namespace physroom::scenes
