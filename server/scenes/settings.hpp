#pragma once

#include <functional>
#include <span>
#include <type_traits>
#include <vector>

#include "common/result.hpp"
#include "protocol/description.hpp"
#include "protocol/to_server.hpp"

namespace physroom::scenes {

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
    declared_.push_back(std::move(setting));
    setters_.emplace_back([&field](double value) { field = static_cast<T>(value); });
  }

  /// Every scene has this one.
  void add_gravity(double& field, double min_m_s2 = 0);

  const std::vector<protocol::Setting>& declared() const { return declared_; }
  const Values& values() const { return values_; }
  Values defaults() const;

  /// `base` with the assignments made. Nothing is stored.
  Result<Values> with(std::span<const protocol::Assignment> assignments, Values base) const;
  void store(Values values);

 private:
  std::vector<protocol::Setting> declared_;
  std::vector<std::function<void(double)>> setters_;
  Values values_;
};

}  // namespace physroom::scenes
