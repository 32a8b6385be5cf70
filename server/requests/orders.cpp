#include "server/requests/orders.hpp"

namespace physroom::server::orders {

Verdict<Order> from_wire(const protocol::Order& order) {
  using Kind = protocol::OrderKind;
  using Verb = ChangeAccess::Verb;
  const Subject subject{order.viewer, order.who};
  const auto to_rooms = [&](auto action) { return ToRooms{order.room, order.scene, std::move(action)}; };
  switch (order.kind) {
    case Kind::freeze: return to_rooms(SetFrozen{true});
    case Kind::unfreeze: return to_rooms(SetFrozen{false});
    case Kind::restart: return to_rooms(Restart{});
    case Kind::set: return to_rooms(SetValues{order.values});
    case Kind::lock: return to_rooms(ChangeAccess{Verb::lock, order.values});
    case Kind::unlock: return to_rooms(ChangeAccess{Verb::unlock, order.values});
    case Kind::hide: return to_rooms(ChangeAccess{Verb::hide, order.values});
    case Kind::reveal: return to_rooms(ChangeAccess{Verb::reveal, order.values});
    case Kind::send: return to_rooms(SendToScene{});
    case Kind::follow: return to_rooms(Follow{subject});
    case Kind::unfollow: return to_rooms(Unfollow{});
    case Kind::move: return Move{subject, order.name};
    case Kind::rename: return Rename{subject, order.name};
    case Kind::kick: return Kick{subject};
    case Kind::new_code: return NewCode{};
    case Kind::close_door: return SetDoor{true};
    case Kind::open_door: return SetDoor{false};
    case Kind::lesson: return ToShelf{ToShelf::Verb::load_lesson, {order.name, order.text}};
    case Kind::new_class: return NewClass{order.name};
    case Kind::shelf_lesson: return ToShelf{ToShelf::Verb::load_shelved_lesson, {order.name}};
    case Kind::shelve: return ToShelf{ToShelf::Verb::shelve};
    case Kind::unshelve: return ToShelf{ToShelf::Verb::unshelve, {order.name}};
    case Kind::stop_server: return StopServer{};
  }
  return bad_value("this server does not know that order");
}

}  // namespace physroom::server::orders
