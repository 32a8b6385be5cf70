#pragma once

#include "server/rooms/ledger.hpp"

namespace physroom::rooms {

/// Takes each request to whatever deals with it, if its sender has the right.
class Office {
 public:
  Office(Registry& registry, Gate& gate, Switchboard& board, Keeper& keeper)
      : registry_(registry), gate_(gate), board_(board), keeper_(keeper), ledger_(registry, keeper) {}

  /// `step_s` is the length of a tick.
  void take(Connection& connection, const protocol::Request& request, double step_s, Instant now);

 private:
  void take_order(Viewer& teacher, const protocol::Order& order, const Reply& reply, Instant now);

  Registry& registry_;
  Gate& gate_;
  Switchboard& board_;
  Keeper& keeper_;
  Ledger ledger_;
};

}  // namespace physroom::rooms
