#include "client/session/room_state.hpp"

#include <algorithm>

namespace physroom::session {

const protocol::Member* RoomState::member(protocol::ViewerId id) const {
  const auto found = std::ranges::find(roster.members, id, &protocol::Member::viewer);
  return found == roster.members.end() ? nullptr : &*found;
}

const protocol::Member* RoomState::occupant(int seat) const {
  const auto found = std::ranges::find(roster.members, seat, &protocol::Member::seat);
  return seat == 0 || found == roster.members.end() ? nullptr : &*found;
}

int RoomState::my_seat() const { return me() != nullptr ? me()->seat : 0; }

bool RoomState::may_use(int owner) const {
  if (me() == nullptr || (my_seat() == 0 && !me()->teacher)) return false;
  return occupant(owner) == nullptr || occupant(owner) == me() || occupant(owner)->absent;
}

std::string RoomState::why_not(int owner) const {
  return may_use(0) ? "it belongs to " + occupant(owner)->name : "spectators only watch";
}

std::optional<double> RoomState::value(std::string_view setting) const {
  const auto found = std::ranges::find(values.values, setting, &protocol::Value::name);
  return found == values.values.end() ? std::nullopt : std::optional(found->value);
}

}  // namespace physroom::session
