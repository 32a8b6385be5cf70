#pragma once

#include "server/rooms/registry.hpp"
#include "server/rooms/switchboard.hpp"

namespace physroom::rooms {

/// All that an order can reach.
struct School {
  Registry& registry;
  Gate& gate;
  Switchboard& board;
  Instant now;
};

/// Does all that a teacher orders and says what that was, or does nothing.
Verdict<std::string> carry_out(const School& school, Viewer& teacher, const protocol::Order& order);

/// The same, for the orders that go to one room or all.
Verdict<std::string> order_rooms(Registry& registry, const Viewer& teacher, const protocol::Order& order);

/// Whom the order is about. If it names nobody, the teacher.
Verdict<Viewer*> subject_of(Registry& registry, const Viewer& teacher, const protocol::Order& order);

/// Puts every room, and those to come, to the start of the lesson.
void start_lesson(Registry& registry, lessons::Lesson lesson);

protocol::ClassList list_class(Registry& registry, const Gate& gate, std::uint64_t after);

}  // namespace physroom::rooms
