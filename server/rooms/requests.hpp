#pragma once

#include "server/rooms/verdict.hpp"
#include "server/rooms/viewer.hpp"

namespace physroom::rooms {

// Each does what a viewer asks in its room if it has the right, and otherwise changes nothing.

Verdict<> perform(Viewer& viewer, const protocol::Watch& request);
Verdict<> perform(Viewer& viewer, const protocol::Follow& request);
Verdict<> perform(Viewer& viewer, const protocol::SetValues& request);
/// `step_s` is the length of a tick.
Verdict<> perform(Viewer& viewer, const protocol::Command& request, double step_s);

/// For assignments that have been made: "set lift to 5 G". It is for the whole room, so it has no hidden
/// value.
std::string tell_of_values(const scenes::Settings& settings, const scenes::Assignments& made);

}  // namespace physroom::rooms
