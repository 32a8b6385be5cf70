#pragma once

#include "server/auth/authenticator.hpp"
#include "server/lessons/shelf.hpp"
#include "server/requests/orders.hpp"
#include "server/rooms/room_registry.hpp"

namespace physroom::server {

/// Makes the teacher's ClassList: everyone in every room, how students get in, and the lessons on offer.
class ClassLister {
 public:
  ClassLister(const ClassState& class_state, RoomRegistry& registry, const Authenticator& authenticator,
              const lessons::Shelf& shelf)
      : class_state_(class_state), registry_(registry), authenticator_(authenticator), shelf_(shelf) {}

  /// The addresses of the web page.
  void set_links(std::vector<std::string> links) { links_ = std::move(links); }
  protocol::ClassList page(const protocol::ListClass& request) const;

 private:
  const ClassState& class_state_;
  RoomRegistry& registry_;
  const Authenticator& authenticator_;
  const lessons::Shelf& shelf_;
  std::vector<std::string> links_;
};

/// Finds whom an order is about. A name that several people share is refused, with their numbers.
Verdict<Participant*> find_subject(const orders::Subject& subject, const Participant& teacher,
                                   RoomRegistry& registry);

}  // namespace physroom::server
