#include "server/scenes/blueprint.hpp"

#include <cmath>

namespace physroom::scenes {
namespace {

template <class T>
protocol::Index add_to(std::vector<T>& list, T item) {
  list.push_back(std::move(item));
  return static_cast<protocol::Index>(list.size() - 1);
}

}  // namespace

protocol::Quantity Blueprint::channel(protocol::Channel channel, Probe probe) {
  probes_.push_back(std::move(probe));
  return protocol::Quantity::of(add_to(description.channels, std::move(channel)));
}

protocol::Quantity Blueprint::moving(protocol::Channel value, Probe read_value, protocol::Channel rate,
                                     Probe read_rate) {
  rate.jump = value.jump;
  const auto first = channel(std::move(value), std::move(read_value));
  const auto second = channel(std::move(rate), std::move(read_rate));
  description.channels[first.channel].rate = second.channel;
  return first;
}

protocol::Index Blueprint::jump_counter(const std::uint8_t& counter) {
  return add_to(jump_counters_, &counter);
}

protocol::Index Blueprint::body(const protocol::Body& body) { return add_to(description.bodies, body); }

void Blueprint::particles(protocol::Body box, std::function<Cloud()> read) {
  box.shape = protocol::Shape::particles;
  body(box);
  read_cloud_ = [size = box.size, read = std::move(read)] {
    auto cloud = read();
    cloud.box_m = {size.x.constant, size.y.constant, size.z.constant};
    return cloud;
  };
}

void Blueprint::preset(protocol::Preset preset, Assignments values) {
  description.presets.push_back(std::move(preset));
  presets_.push_back(std::move(values));
}

void Blueprint::action(protocol::Action action, std::function<void()> perform) {
  description.actions.push_back(std::move(action));
  actions_.push_back(std::move(perform));
}

void Blueprint::handle(protocol::Handle handle, Grab grab) {
  description.handles.push_back(std::move(handle));
  grabs_.push_back(std::move(grab));
}

bool Blueprint::sample(protocol::Snapshot& snapshot) const {
  bool all_finite = true;
  snapshot.values.assign(probes_.size(), 0);
  snapshot.blank.clear();
  for (std::size_t i = 0; i < probes_.size(); ++i) {
    const auto value = probes_[i]();
    if (value && std::isfinite(*value)) {
      snapshot.values[i] = *value;
    } else {
      snapshot.blank.push_back(static_cast<std::uint16_t>(i));
      all_finite = all_finite && !value;
    }
  }
  snapshot.jumps.clear();
  for (const auto* counter : jump_counters_) snapshot.jumps.push_back(*counter);
  return all_finite;
}

}  // namespace physroom::scenes
