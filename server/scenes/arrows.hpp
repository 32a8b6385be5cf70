#pragma once

// The arrows that viewers draw on request. A scene gives each kind one scale, so that they can be compared.

#include <glm/vec2.hpp>

#include "server/scenes/scene_model.hpp"

namespace physroom::scenes {

/// A kind of force has one name and one colour in every scene.
enum class ForceKind : std::uint8_t {
  weight,
  gravity,
  normal,
  friction,
  tension,
  spring,
  drag,
  applied,
  /// Of a hinge, an axle or a hand.
  support,
  net
};

// Each arrow needs its start, vector and scale. With no `longest_m`, it gets one that suits a room.

void describe_velocity(SceneModel& model, protocol::Arrow arrow);
void describe_force(SceneModel& model, ForceKind kind, protocol::Arrow arrow);
/// A blank channel costs a snapshot less than one that holds 0.
inline std::optional<double> unless_zero(double newtons) {
  return newtons != 0 ? std::optional(newtons) : std::nullopt;
}
/// A channel for one part of a force. It is blank while the force is 0, and for students while one of the
/// settings that it `reveals` is hidden.
protocol::Quantity force_channel(SceneModel& model, std::function<double()> newtons, const Names& reveals);
/// Makes the arrow's vector from two such channels. `newtons` must stay where it is. A net force is never
/// blank.
void describe_force(SceneModel& model, ForceKind kind, protocol::Arrow arrow, const glm::dvec2& newtons,
                    const Names& reveals);
/// For a scene with the setting `gravity`. It needs no channel.
void describe_weight(SceneModel& model, const protocol::Anchor& from, std::string mass_setting,
                     protocol::Quantity metres_per_newton, protocol::Index axes = protocol::no_index);

}  // namespace physroom::scenes
