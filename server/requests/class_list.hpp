#pragma once

#include "server/requests/hosting.hpp"
#include "server/requests/orders.hpp"
#include "server/school/school.hpp"

namespace physroom::server {

/// A page of the teacher's ClassList: everyone in every room, how students get in, and the lessons on offer.
protocol::ClassList list_class(const protocol::ListClass& request, const Participant& teacher, School& school,
                               const Hosting& hosting);

/// Finds whom an order is about, among those who are in the class now. A name that several people share is
/// refused, with their numbers.
Verdict<Participant*> find_subject(const orders::Subject& subject, const Participant& teacher,
                                   RoomRegistry& registry);

}  // namespace physroom::server
