#include "server/scenes/settings.hpp"

#include "common/name_lookup.hpp"
#include "protocol/settings.hpp"

namespace physroom::scenes {

void Settings::add_gravity(double& field, double min_m_s2, bool in_picture) {
  add({.name = "gravity",
       .label = "Gravity",
       .unit = "m/s²",
       .group = "World",
       .help = "The acceleration of free fall.",
       .min = min_m_s2,
       .max = 30,
       .marks = {{"Moon", 1.62}, {"Mars", 3.71}, {"Earth", 9.81}, {"Jupiter", 24.79}},
       .in_picture = in_picture},
      field);
}

std::size_t Settings::index_of(std::string_view name) const {
  return look_up("setting", name, declared_).value();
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

SettingsPolicy Settings::defaults() const {
  SettingsPolicy policy{.access = std::vector(declared_.size(), Access::open), .seats = default_seats_};
  for (const auto& setting : declared_) policy.values.push_back(setting.initial);
  return policy;
}

void Settings::set_policy(SettingsPolicy policy) {
  policy_ = std::move(policy);
  for (std::size_t i = 0; i < declared_.size(); ++i) {
    declared_[i].hidden = is_hidden(i);
    declared_[i].seat = policy_.seats[i];
  }
}

Result<> Settings::check_open(std::span<const protocol::Assignment> assignments) const {
  for (const auto& assignment : assignments) {
    const auto index = look_up("setting", assignment.name, declared_);
    if (index && is_locked(*index))
      return fail(say("locked", "the teacher has locked {setting}",
                      {{"setting", protocol::say_name(declared_[*index])}}));
  }
  return {};
}

Result<> Settings::check_hiding(std::size_t index) const {
  if (!declared_[index].in_picture) return {};
  return fail(say("cannot-hide", "{setting} cannot be hidden, since the picture shows it: lock it instead",
                  {{"setting", protocol::say_name(declared_[index])}}));
}

const protocol::Setting* Settings::owned_by(Seats seats,
                                            std::span<const protocol::Assignment> assignments) const {
  for (const auto& assignment : assignments) {
    const auto index = look_up("setting", assignment.name, declared_);
    if (index && seats[declared_[*index].seat]) return &declared_[*index];
  }
  return nullptr;
}

Settings::Values Settings::after_reset(Seats kept) const {
  auto values = policy_.values;
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (is_locked(i) || kept[declared_[i].seat]) values[i] = values_[i];
  }
  return values;
}

}  // namespace physroom::scenes
