#include "server/scenes/scene_model.hpp"

#include <algorithm>
#include <cmath>

#include "protocol/readouts.hpp"

namespace physroom::scenes {
namespace {

template <class T>
protocol::Index add_to(std::vector<T>& list, T item) {
  list.push_back(std::move(item));
  return static_cast<protocol::Index>(list.size() - 1);
}

}  // namespace

protocol::Quantity SceneModel::channel(protocol::Channel channel, Probe probe) {
  probes_.push_back(std::move(probe));
  return protocol::Quantity::of(add_to(description.channels, std::move(channel)));
}

protocol::Quantity SceneModel::moving(protocol::Channel value, Probe read_value, protocol::Channel rate,
                                      Probe read_rate) {
  rate.jump = value.jump;
  const auto first = channel(std::move(value), std::move(read_value));
  const auto second = channel(std::move(rate), std::move(read_rate));
  description.channels[first.channel].rate = second.channel;
  return first;
}

protocol::Quantity SceneModel::reveals(protocol::Quantity channel, const Names& settings,
                                       const std::function<bool()>& when) {
  // The scene is described anew whenever what is hidden changes.
  if (hides_any(settings)) revealing_.push_back({channel.channel, when});
  return channel;
}

bool SceneModel::hides_any(const Names& settings) const {
  return std::ranges::any_of(
      settings, [this](const auto& name) { return settings_->is_hidden(settings_->index_of(name)); });
}

std::vector<protocol::Index> SceneModel::redacted_channels() const {
  std::vector<protocol::Index> channels;
  for (const auto& [channel, when] : revealing_) {
    if (!when || when()) channels.push_back(channel);
  }
  return channels;
}

std::function<double()> SceneModel::as_drawn(std::string_view setting) const {
  return [settings = settings_, index = settings_->index_of(setting)] {
    return settings->is_hidden(index) ? settings->declared()[index].initial : settings->values()[index];
  };
}

protocol::Index SceneModel::jump_counter(const std::uint8_t& counter) {
  return add_to(jump_counters_, &counter);
}

protocol::Index SceneModel::body(const protocol::Body& body) { return add_to(description.bodies, body); }

void SceneModel::particles(protocol::Body box, std::function<ParticleCloud()> read) {
  box.shape = protocol::Shape::particles;
  body(box);
  read_cloud_ = [size = box.size, read = std::move(read)] {
    auto cloud = read();
    cloud.box_m = {size.x.constant, size.y.constant, size.z.constant};
    return cloud;
  };
}

void SceneModel::preset(protocol::Preset preset, Assignments values) {
  description.presets.push_back(std::move(preset));
  presets_.push_back(std::move(values));
}

void SceneModel::key(protocol::Key key, std::string_view strength) {
  key_strengths_.emplace_back(key.key, settings_->index_of(strength));
  description.keys.push_back(std::move(key));
}

std::vector<std::uint8_t> SceneModel::locked_keys() const {
  std::vector<std::uint8_t> keys;
  for (const auto& [key, setting] : key_strengths_) {
    if (settings_->is_locked(setting) && !settings_->is_hidden(setting) && settings_->values()[setting] == 0)
      keys.push_back(key);
  }
  return keys;
}

void SceneModel::action(protocol::Action action, std::function<void()> perform) {
  description.actions.push_back(std::move(action));
  actions_.push_back(std::move(perform));
}

void SceneModel::handle(protocol::Handle handle, DragHandler drag_handler) {
  for (const auto& name : drag_handler.settings) {
    if (handle.seat == 0) handle.seat = settings_->declared()[settings_->index_of(name)].seat;
  }
  description.handles.push_back(std::move(handle));
  drag_handlers_.push_back(std::move(drag_handler));
}

void SceneModel::shrink_to_fit() {
  const auto shrink = [](auto&... lists) { (lists.shrink_to_fit(), ...); };
  shrink(description.channels, description.bodies, description.labels, description.arrows, own_columns,
         probes_);
}

bool SceneModel::sample(protocol::Snapshot& snapshot) const {
  bool all_finite = true;
  for (const auto& prepare : preparations_) prepare();
  snapshot.values.clear();
  snapshot.values.reserve(probes_.size());
  snapshot.blank.clear();
  for (const auto& probe : probes_) {
    const auto value = probe();
    const bool is_finite = std::isfinite(value.value_or(0));
    all_finite = all_finite && is_finite;
    protocol::add_reading(snapshot, is_finite ? value : std::nullopt);
  }
  snapshot.jumps.clear();
  for (const auto* counter : jump_counters_) snapshot.jumps.push_back(*counter);
  return all_finite;
}

}  // namespace physroom::scenes
