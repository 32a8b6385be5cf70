#pragma once

#include <functional>
#include <span>
#include <type_traits>
#include <vector>

#include "common/result.hpp"
#include "protocol/description.hpp"
#include "protocol/to_server.hpp"

namespace physroom::scenes {

/// Who may change a setting, and who may know it. Each includes the one before.
enum class Access : std::uint8_t { open, locked, hidden };

/// What a lesson lays down for one scene, with an entry for each setting.
struct Terms {
  /// What Reset returns to.
  std::vector<double> values;
  std::vector<Access> access;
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
    terms_.values.push_back(setting.initial);
    terms_.access.push_back(Access::open);
    declared_.push_back(std::move(setting));
    setters_.emplace_back([&field](double value) { field = static_cast<T>(value); });
  }

  /// Every scene has this one.
  void add_gravity(double& field, double min_m_s2 = 0, bool in_picture = false);

  const std::vector<protocol::Setting>& declared() const { return declared_; }
  const Values& values() const { return values_; }
  /// Of a name that the scene has declared.
  std::size_t index_of(std::string_view name) const;

  /// `base` with the assignments made. Nothing is stored.
  Result<Values> with(std::span<const protocol::Assignment> assignments, Values base) const;
  void store(Values values);

  /// With no lesson.
  Terms defaults() const;
  const Terms& terms() const { return terms_; }
  void set_terms(Terms terms);
  bool is_locked(std::size_t index) const { return terms_.access[index] != Access::open; }
  bool is_hidden(std::size_t index) const { return terms_.access[index] == Access::hidden; }
  /// Refuses to name a locked setting, whatever the value, so that a hidden one cannot be guessed at.
  Result<> check_open(std::span<const protocol::Assignment> assignments) const;
  Result<> check_hiding(std::size_t index) const;
  /// The lesson's values, but for the locked settings, which stay as they are.
  Values after_reset() const;

 private:
  std::vector<protocol::Setting> declared_;
  std::vector<std::function<void(double)>> setters_;
  Values values_;
  Terms terms_;
};

}  // namespace physroom::scenes
