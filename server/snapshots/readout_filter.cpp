#include "server/snapshots/readout_filter.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/number.hpp"
#include "common/physics/random.hpp"

namespace physroom::server {
namespace {

using protocol::Index;
using protocol::no_index;
using Arrows = scenes::ReadoutPolicy::Arrows;

/// Calls `use` with each reference to a channel by which something is drawn.
class DrawnChannels {
 public:
  DrawnChannels(protocol::Description& scene, std::function<void(Index&)> use) : use_(std::move(use)) {
    auto& view = scene.view;
    visit_all(view.eye, view.target, view.half_width, view.half_height);
    for (auto& each : scene.bodies)
      visit_all(each.at, each.axis, each.angle_deg, each.size, each.intensity, each.particle_m);
    for (auto& each : scene.springs) visit_all(each.from, each.to, each.radius);
    for (auto& each : scene.labels) visit_all(each.at, each.marker_at);
    for (auto& each : scene.arrows) visit_all(each.from, each.vector, each.metres_per_unit);
    for (auto& each : scene.trails) visit(each.of);
    for (auto& each : scene.handles) visit_all(each.from, each.to, each.radius);
    for (auto& each : scene.lines) {
      visit_all(each.radius, each.sag);
      for (auto& point : each.through) visit(point);
    }
  }

 private:
  void visit(protocol::Quantity& quantity) {
    if (quantity.channel != no_index) use_(quantity.channel);
  }
  void visit(protocol::Point& point) { visit_all(point.x, point.y, point.z); }
  void visit(protocol::Anchor& anchor) { visit(anchor.offset); }
  template <class T>
  void visit(std::optional<T>& part) {
    if (part) visit(*part);
  }
  void visit_all(auto&... parts) { (visit(parts), ...); }

  std::function<void(Index&)> use_;
};

Arrows rule_for(const protocol::Arrow& arrow, const protocol::Description& scene,
                const scenes::ReadoutPolicy& policy) {
  using enum protocol::ArrowKind;
  const bool is_force = arrow.kind == force || (arrow.kind == always && arrow.unit == "N");
  auto rule = arrow.kind == net                               ? policy.net_forces
              : is_force                                      ? policy.forces
              : arrow.kind == velocity || arrow.unit == "m/s" ? policy.velocities
                                                              : Arrows::shown;
  for (const auto& part : {arrow.vector.x, arrow.vector.y, arrow.vector.z}) {
    if (part.channel == no_index) continue;
    const auto& name = scene.channels[part.channel].name;
    rule = std::max(rule, policy.hides(name)              ? Arrows::hidden
                          : policy.sensors.contains(name) ? Arrows::without_numbers
                                                          : Arrows::shown);
  }
  return rule;
}

/// Takes out whatever would show a hidden readout as a number or as a length.
void remove_displays(protocol::Description& scene, const scenes::ReadoutPolicy& policy) {
  const auto is_hidden = [&](Index channel) {
    return channel != no_index && policy.hides(scene.channels[channel].name);
  };
  std::erase_if(scene.arrows,
                [&](const auto& arrow) { return rule_for(arrow, scene, policy) == Arrows::hidden; });
  for (auto& arrow : scene.arrows) {
    if (rule_for(arrow, scene, policy) == Arrows::without_numbers) arrow.unit.clear();
  }
  std::erase_if(scene.labels, [&](const protocol::Label& label) {
    return is_hidden(label.channel) && label.key < 0 && !label.marker_at;
  });
  for (auto& label : scene.labels) {
    if (is_hidden(label.channel)) label.channel = no_index;
    if (is_hidden(label.marker_channel)) label.marker_channel = no_index;
  }
  for (auto& handle : scene.handles) {
    if (is_hidden(handle.channel)) handle.channel = no_index;
  }
}

protocol::Channel without_name(const protocol::Channel& channel) {
  return {.rate = channel.rate,
          .stepped = channel.stepped,
          .lowest = channel.lowest,
          .highest = channel.highest,
          .jump = channel.jump};
}

std::vector<bool> channels_in_use(protocol::Description& scene) {
  std::vector<bool> in_use(scene.channels.size());
  const auto use = [&](Index channel) {
    if (channel != no_index) in_use[channel] = true;
  };
  const DrawnChannels drawn(scene, use);
  for (const auto& label : scene.labels) {
    use(label.channel);
    use(label.marker_channel);
  }
  for (const auto& handle : scene.handles) use(handle.channel);
  for (std::size_t i = 0; i < in_use.size(); ++i) {
    const auto& channel = scene.channels[i];
    if (channel.name.empty() && !in_use[i]) continue;
    in_use[i] = true;
    use(channel.rate);
    for (const auto& bound : {channel.lowest, channel.highest}) use(bound ? bound->channel : no_index);
  }
  return in_use;
}

}  // namespace

ReadoutFilter::Plan ReadoutFilter::plan_for(const protocol::Description& scene) const {
  Plan plan{scene};
  auto& channels = plan.description.channels;
  const auto is_hidden = [&](std::size_t channel) { return policy_->hides(scene.channels[channel].name); };
  const auto has_sensor = [&](std::size_t channel) {
    return !is_hidden(channel) && policy_->sensors.contains(scene.channels[channel].name);
  };
  remove_displays(plan.description, *policy_);

  // Without its rate, a channel is blended in a straight line.
  for (auto& each : channels) {
    if (each.rate == no_index) continue;
    const bool is_velocity = scene.channels[each.rate].name.empty() && policy_->velocities == Arrows::hidden;
    if (is_velocity || is_hidden(each.rate) || has_sensor(each.rate)) each.rate = no_index;
  }
  const DrawnChannels drawn(plan.description, [&](Index& channel) {
    if (!has_sensor(channel)) return;
    const auto place = std::ranges::find(plan.repeated, channel) - plan.repeated.begin();
    if (place == std::ssize(plan.repeated)) plan.repeated.push_back(channel);
    channel = static_cast<Index>(std::ssize(scene.channels) + place);
  });
  for (const auto channel : plan.repeated) channels.push_back(without_name(channels[channel]));
  for (std::size_t i = 0; i < scene.channels.size(); ++i) {
    auto& each = channels[i];
    if (is_hidden(i)) each = without_name(each);
    if (has_sensor(i))
      std::tie(each.stepped, each.rate, each.lowest, each.highest) =
          std::tuple(true, no_index, std::nullopt, std::nullopt);
  }

  const auto in_use = channels_in_use(plan.description);
  for (std::size_t i = 0; i < in_use.size(); ++i) {
    if (!in_use[i]) plan.blanked.push_back(static_cast<Index>(i));
  }
  return plan;
}

protocol::Description ReadoutFilter::describe(const protocol::Description& scene, bool for_teacher) const {
  auto plan = plan_for(scene);
  if (!for_teacher) return std::move(plan.description);
  auto whole = scene;
  whole.channels.resize(plan.description.channels.size());
  return whole;
}

void ReadoutFilter::follow(const protocol::Description& scene) {
  auto plan = plan_for(scene);
  repeated_ = std::move(plan.repeated);
  blanked_ = std::move(plan.blanked);
  auto earlier = std::exchange(measurements_, {});
  for (std::size_t i = 0; i < scene.channels.size(); ++i) {
    const auto& channel = scene.channels[i];
    const auto sensor = policy_->sensors.find(channel.name);
    if (sensor == policy_->sensors.end() || policy_->hides(channel.name)) continue;
    auto& each = measurements_[channel.name] = earlier[channel.name];
    std::tie(each.channel, each.sensor, each.is_held) = std::tie(i, sensor->second, channel.stepped);
  }
}

// A value that is held is measured again whenever it changes at all. Any other is measured in each run, and
// whenever it has moved by enough to matter, so that a steady value can be read.
void ReadoutFilter::measure(const protocol::Description& scene, const protocol::Snapshot& snapshot) {
  constexpr double share_of_noise = 0.01;
  if (std::exchange(description_, scene.id) != scene.id) follow(scene);
  const auto true_values = protocol::readings_of(snapshot);
  for (auto& [name, each] : measurements_) {
    const auto value = true_values[each.channel];
    const bool is_new_run = std::exchange(each.run, snapshot.run) != snapshot.run;
    if (value && each.true_value) {
      const double noise = each.sensor.noise * (each.sensor.is_relative ? std::abs(*value) : 1);
      const double change = std::abs(*value - *each.true_value);
      if (each.is_held ? change == 0 : !is_new_run && change <= share_of_noise * noise) continue;
    }
    each.true_value = value;
    if (value) each.reading = read(each.sensor, *value);
  }
}

// Box and Muller's transform.
double ReadoutFilter::read(const scenes::Sensor& sensor, double true_value) {
  const double radius = std::sqrt(-2 * std::log((1 - physics::random_at(seed_, draws_++)) / 2));
  const double gaussian = radius * std::cos(std::numbers::pi * physics::random_at(seed_, draws_++));
  const double noisy = true_value + gaussian * sensor.noise * (sensor.is_relative ? true_value : 1);
  const double reading =
      sensor.resolution > 0
          ? without_rounding_noise(std::round(noisy / sensor.resolution) * sensor.resolution)
          : noisy;
  return std::isfinite(reading) ? reading + 0.0 : 0;
}

protocol::Snapshot ReadoutFilter::for_teacher(protocol::Snapshot snapshot) const {
  for (std::size_t i = 0; i < repeated_.size(); ++i) protocol::add_reading(snapshot, std::nullopt);
  return snapshot;
}

protocol::Snapshot ReadoutFilter::for_students(protocol::Snapshot snapshot) const {
  auto readings = protocol::readings_of(snapshot);
  for (const auto channel : repeated_) readings.push_back(std::optional(readings[channel]));
  for (const auto& [name, each] : measurements_) {
    if (readings[each.channel]) readings[each.channel] = each.reading;
  }
  for (const auto channel : blanked_) readings[channel].reset();
  return protocol::with_readings(std::move(snapshot), readings);
}

void ReadoutFilter::put_readings(std::span<double> numbers) const {
  for (const auto& [name, each] : measurements_) {
    if (each.true_value) numbers[each.channel] = each.reading;
  }
}

}  // namespace physroom::server
