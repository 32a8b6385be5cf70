#pragma once

#include <memory>
#include <span>

#include "protocol/readouts.hpp"
#include "server/scenes/readout_policy.hpp"

namespace physroom::server {

/// Makes what students are sent of one scene in one room, under a lesson that hides readouts or gives them
/// sensors.
///
/// A hidden readout loses its name. It is blank too, unless the picture moves by it. A readout with a sensor
/// carries the sensor's reading, and if the picture moves by it, the true value goes in a further channel
/// with no name. Any other channel that nothing on the screen needs any longer, such as that of a hidden
/// arrow, is blank.
class ReadoutFilter {
 public:
  ReadoutFilter(std::shared_ptr<const scenes::ReadoutPolicy> policy, std::uint64_t seed)
      : policy_(std::move(policy)), seed_(seed) {}

  const scenes::ReadoutPolicy& policy() const { return *policy_; }

  /// A teacher's has the further channels too, so that one snapshot can follow the other.
  protocol::Description describe(const protocol::Description& scene, bool for_teacher) const;

  /// Takes the sensors' readings. Call it once for each snapshot, before the three below.
  void measure(const protocol::Description& scene, const protocol::Snapshot& snapshot);

  protocol::Snapshot for_teacher(protocol::Snapshot snapshot) const;
  protocol::Snapshot for_students(protocol::Snapshot snapshot) const;
  /// `numbers` begins with one for each of the scene's channels.
  void put_readings(std::span<double> numbers) const;

 private:
  struct Plan {
    protocol::Description description;
    /// The channel that each further one repeats.
    std::vector<protocol::Index> repeated;
    std::vector<protocol::Index> blanked;
  };

  struct Measurement {
    std::size_t channel = 0;
    scenes::Sensor sensor;
    /// It holds a measurement until the next, as a period does.
    bool is_held = false;
    std::optional<double> true_value;
    double reading = 0;
    std::uint32_t run = 0;
  };

  Plan plan_for(const protocol::Description& scene) const;
  void follow(const protocol::Description& scene);
  double read(const scenes::Sensor& sensor, double true_value);

  std::shared_ptr<const scenes::ReadoutPolicy> policy_;
  std::uint64_t seed_;
  std::uint64_t draws_ = 0;
  std::optional<std::uint32_t> description_;
  std::vector<protocol::Index> repeated_;
  std::vector<protocol::Index> blanked_;
  std::map<std::string, Measurement> measurements_;  // by the readout's name
};

}  // namespace physroom::server
