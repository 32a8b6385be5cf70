#pragma once

#include "server/auth/authenticator.hpp"
#include "server/lessons/shelf.hpp"
#include "server/requests/hosting.hpp"
#include "server/requests/orders.hpp"
#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Makes the teacher's ClassList: everyone in every room, how students get in, and the lessons on offer.
class ClassLister {
 public:
  ClassLister(const ClassState& class_state, RoomRegistry& registry, const Authenticator& authenticator,
              const lessons::Shelf& shelf, const Hosting& hosting)
      : class_state_(class_state),
        registry_(registry),
        authenticator_(authenticator),
        shelf_(shelf),
        hosting_(hosting) {}

  protocol::ClassList page(const protocol::ListClass& request) const;

 private:
  const ClassState& class_state_;
  RoomRegistry& registry_;
  const Authenticator& authenticator_;
  const lessons::Shelf& shelf_;
  const Hosting& hosting_;
};

/// Finds whom an order is about. A name that several people share is refused, with their numbers.
Verdict<Participant*> find_subject(const orders::Subject& subject, const Participant& teacher,
                                   RoomRegistry& registry);

}  // namespace physroom::server
