#pragma once

#include "server/scenes/files/system_builder.hpp"

namespace physroom::scene_files {

/// What a light gate has measured in a run.
class LightGate {
 public:
  /// Appends quantities that cross 0 when a body enters the beam or leaves it.
  static void measure(const Gate& gate, const mechanics::System& system, const mechanics::State& state,
                      std::vector<double>& margins);
  /// For the start, and for just after each such crossing.
  void notice(const Gate& gate, const mechanics::System& system, const mechanics::State& state);

  /// One of a gate's properties. It is nothing until it has been measured.
  std::optional<double> value(Property property) const;

 private:
  /// Nothing before the first notice(), as a body that starts in the beam has not entered it.
  std::optional<bool> is_blocked_;
  std::optional<double> entered_s_;
  double width_ = 0;
  std::optional<double> duration_s_;
  std::optional<double> speed_;
};

}  // namespace physroom::scene_files
