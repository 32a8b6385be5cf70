#pragma once

#include "server/connections/dismiss.hpp"
#include "server/requests/orders.hpp"

namespace physroom::server {

/// Who gives an order and when, and what it may change.
struct OrderContext {
  void expel(Participant& participant, Message why) const {
    server::expel(participant, {Reason::dismissed, std::move(why)}, connections, school, now);
  }

  Participant& teacher;
  School& school;
  ConnectionTable& connections;
  Instant now;
};

}  // namespace physroom::server
