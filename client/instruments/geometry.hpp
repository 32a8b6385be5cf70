#pragma once

#include "client/session/projection.hpp"
#include "client/session/room_state.hpp"

namespace physroom::instruments {

/// An arrow's vector, in the world's axes and its own unit. Nothing if it rests on a blank or a hidden
/// setting.
std::optional<glm::vec3> vector_of(const protocol::Arrow& arrow, const session::Pose& pose,
                                   const session::RoomState& room);

/// A vector's parts along the arrow's axes. There are none if it lies along one of them.
std::vector<glm::vec3> components_of(glm::vec3 vector, const protocol::Arrow& arrow,
                                     const session::Pose& pose);

/// Where a ruler's or a protractor's point goes for this pixel, in the plane z = 0: onto the point at which
/// the scene measures a sphere that is within reach, or else onto a floor, so that the hand limits nothing.
std::optional<glm::vec2> snap(const session::Pose& pose, const session::Projection& projection,
                              glm::vec2 pixel, float reach);

/// The angle from one arm to the other by the shorter way, anticlockwise positive.
double angle_deg(glm::vec2 vertex, glm::vec2 from, glm::vec2 to);

}  // namespace physroom::instruments
