#include "server/scenes/files/light_gate.hpp"

#include <numbers>

namespace physroom::scene_files {
namespace {

using mechanics::Body;

/// Calls `use` for each body that can break the beam, with its width and with two margins. It is in the beam
/// while both are below 0.
template <class Use>
void for_each_passer(const Gate& gate, const mechanics::System& system, const mechanics::State& state,
                     const Use& use) {
  for (int i = 0; i < std::ssize(system.bodies); ++i) {
    const auto& body = system.bodies[i];
    if (!gate.track && body.kind == Body::Kind::ball) {
      const auto apart = state.place(i) - gate.at;
      use(2 * body.radius, glm::dot(apart, apart) - body.radius * body.radius, -1.0);
    } else if (body.kind == Body::Kind::cart && body.track == gate.track) {
      const auto& curve = system.tracks[body.track].curve;
      const double past = curve.distance_at(state.angle(i)) - gate.distance;
      // On a circle, a sine has the right sign on every lap, and is smooth between them.
      const auto margin = [&](double distance) {
        return curve.is_closed() ? std::sin(2 * std::numbers::pi * distance / curve.length()) : distance;
      };
      use(body.length, margin(-past - body.length / 2), margin(past - body.length / 2));
    }
  }
}

}  // namespace

void LightGate::measure(const Gate& gate, const mechanics::System& system, const mechanics::State& state,
                        std::vector<double>& margins) {
  for_each_passer(gate, system, state, [&](double /*width*/, double first, double second) {
    margins.insert(margins.end(), {first, second});
  });
}

void LightGate::notice(const Gate& gate, const mechanics::System& system, const mechanics::State& state) {
  std::optional<double> blocker_width;
  for_each_passer(gate, system, state, [&](double width, double first, double second) {
    if (first < 0 && second < 0) blocker_width = width;
  });
  const auto was_blocked = std::exchange(is_blocked_, blocker_width.has_value());
  if (blocker_width && was_blocked == false) {
    entered_s_ = state.time;
    width_ = *blocker_width;
  } else if (!blocker_width && was_blocked == true && entered_s_ && state.time > *entered_s_) {
    duration_s_ = state.time - *entered_s_;
    speed_ = width_ / *duration_s_;
  }
}

std::optional<double> LightGate::value(Property property) const {
  if (property == Property::gate_blocked) return is_blocked_ == true ? 1 : 0;
  return property == Property::gate_time       ? entered_s_
         : property == Property::gate_duration ? duration_s_
                                               : speed_;
}

}  // namespace physroom::scene_files
