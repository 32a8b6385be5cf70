#include "server/scenes/settings.hpp"

#include "common/lookup.hpp"
#include "protocol/settings.hpp"

namespace physroom::scenes {

void Settings::add_gravity(double& field, double min_m_s2) {
  add({.name = "gravity",
       .label = "Gravity",
       .unit = "m/s²",
       .group = "World",
       .help = "The acceleration of free fall.",
       .min = min_m_s2,
       .max = 30,
       .marks = {{"Moon", 1.62}, {"Mars", 3.71}, {"Earth", 9.81}, {"Jupiter", 24.79}}},
      field);
}

Settings::Values Settings::defaults() const {
  Values values;
  for (const auto& setting : declared_) values.push_back(setting.initial);
  return values;
}

Result<Settings::Values> Settings::with(std::span<const protocol::Assignment> assignments,
                                        Values base) const {
  for (const auto& [name, text] : assignments) {
    const auto index = look_up("setting", name, declared_);
    if (!index) return tl::unexpected(index.error());
    const auto value = protocol::parse_value(declared_[*index], text);
    if (!value) return tl::unexpected(value.error());
    base[*index] = *value;
  }
  return base;
}

void Settings::store(Values values) {
  values_ = std::move(values);
  for (std::size_t i = 0; i < values_.size(); ++i) setters_[i](values_[i]);
}

}  // namespace physroom::scenes
