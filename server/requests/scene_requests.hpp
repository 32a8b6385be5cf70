#pragma once

// The requests that anyone may make about their own room. Each is carried out if its sender has the right,
// and otherwise changes nothing.

#include "protocol/verdict.hpp"
#include "server/rooms/room.hpp"

namespace physroom::server {

/// What the command `step` needs: the length of a tick, and the budget that cuts a costly step short.
struct SingleStep {
  double dt_s = 0;
  const CpuBudget& budget;
};

Verdict<> perform(Participant& participant, const protocol::Watch& request);
Verdict<> perform(Participant& participant, const protocol::Follow& request);
Verdict<> perform(Participant& participant, const protocol::SetValues& request);
Verdict<> perform(Participant& participant, const protocol::Command& request, const SingleStep& step);

/// Says what assignments have just been made: "set lift to 5 G". The whole room reads it, so it leaves out
/// hidden values.
Message summarise_values(const scenes::Settings& settings, const scenes::Assignments& made);

}  // namespace physroom::server
