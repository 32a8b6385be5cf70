#pragma once

#include <algorithm>
#include <bitset>
#include <functional>
#include <span>
#include <type_traits>
#include <vector>

#include "common/result.hpp"
#include "protocol/description.hpp"
#include "protocol/limits.hpp"
#include "protocol/to_server.hpp"

namespace physroom::scenes {

/// What students may do with a setting. A hidden setting is locked too.
enum class Access : std::uint8_t { open, locked, hidden };

/// A set of seats, by their numbers. Bit 0 is never set, so what is shared is in no such set.
using Seats = std::bitset<protocol::seats_per_room + 1>;

/// The values and locks that a lesson or a teacher has set for one scene. Each has an entry for every
/// setting.
struct SettingsPolicy {
  /// What Reset returns to.
  std::vector<double> values;
  std::vector<Access> access;
  /// The seat that owns it, or 0.
  std::vector<std::uint8_t> seats;
};

/// A scene's settings, each bound to the field that holds it.
class Settings {
 public:
  /// One number for each setting, in the order of their declaration.
  using Values = std::vector<double>;

  /// The field's type gives the setting's kind, and its present value the default. An enumeration's
  /// values are named by the marks.
  template <class T>
  void add(protocol::Setting setting, T& field) {
    using enum protocol::SettingKind;
    if constexpr (std::is_same_v<T, bool>) {
      setting.kind = toggle;
      setting.marks = {{"false", 0}, {"true", 1}};
    } else if constexpr (std::is_enum_v<T>) {
      setting.kind = choice;
    } else if constexpr (std::is_integral_v<T>) {
      setting.kind = whole;
    }
    setting.initial = static_cast<double>(field);
    values_.push_back(setting.initial);
    policy_.values.push_back(setting.initial);
    policy_.access.push_back(Access::open);
    policy_.seats.push_back(setting.seat);
    default_seats_.push_back(setting.seat);
    declared_.push_back(std::move(setting));
    setters_.emplace_back([&field](double value) { field = static_cast<T>(value); });
  }

  /// Declares `gravity`, which every scene has.
  void add_gravity(double& field, double min_m_s2 = 0, bool in_picture = false);

  const std::vector<protocol::Setting>& declared() const { return declared_; }
  const Values& values() const { return values_; }
  /// The place of a setting, which the scene must have declared.
  std::size_t index_of(std::string_view name) const;

  /// `base` with the assignments made. Nothing is stored.
  Result<Values> with(std::span<const protocol::Assignment> assignments, Values base) const;
  void store(Values values);

  /// The policy when there is no lesson: every setting open, at its default.
  SettingsPolicy defaults() const;
  const SettingsPolicy& policy() const { return policy_; }
  void set_policy(SettingsPolicy policy);
  bool has_locks() const {
    return std::ranges::count(policy_.access, Access::open) < std::ssize(policy_.access);
  }
  bool hides_any() const { return std::ranges::count(policy_.access, Access::hidden) > 0; }
  bool is_locked(std::size_t index) const { return policy_.access[index] != Access::open; }
  bool is_hidden(std::size_t index) const { return policy_.access[index] == Access::hidden; }
  /// Refuses any assignment to a locked setting, even of the value that it has, so that a hidden value cannot
  /// be guessed.
  Result<> check_open(std::span<const protocol::Assignment> assignments) const;
  Result<> check_hiding(std::size_t index) const;
  /// The first of the assigned settings that one of these seats owns, or null.
  const protocol::Setting* owned_by(Seats seats, std::span<const protocol::Assignment> assignments) const;
  /// The lesson's values, but for the locked settings and those of these seats, which stay as they are.
  Values after_reset(Seats kept = {}) const;

 private:
  std::vector<protocol::Setting> declared_;
  std::vector<std::function<void(double)>> setters_;
  std::vector<std::uint8_t> default_seats_;
  Values values_;
  SettingsPolicy policy_;
};

}  // namespace physroom::scenes
