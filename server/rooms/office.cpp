#include "server/rooms/office.hpp"

#include <spdlog/spdlog.h>

#include "common/overloaded.hpp"
#include "common/text.hpp"
#include "server/rooms/orders.hpp"
#include "server/rooms/requests.hpp"

namespace physroom::rooms {

using namespace protocol;

void Office::take(Connection& connection, const Request& request, double step_s, Instant now) {
  auto& viewer = *connection.viewer;
  const Reply reply(board_, connection, std::visit([](const auto& each) { return each.request; }, request),
                    now);
  if (!viewer.teacher &&
      (std::holds_alternative<Order>(request) || std::holds_alternative<ListClass>(request)))
    return reply.refuse({Reason::not_allowed, "only the teacher can do that, with the teacher key"});
  std::visit(
      Overloaded{[&](const Watch& each) { reply.conclude(perform(viewer, each)); },
                 [&](const Follow& each) { reply.conclude(perform(viewer, each)); },
                 [&](const SetValues& each) { reply.conclude(perform(viewer, each)); },
                 [&](const Command& each) { reply.conclude(perform(viewer, each, step_s)); },
                 [&](const Order& each) { take_order(viewer, each, reply, now); },
                 [&](const ListClass& each) { reply.accept_with(list_class(registry_, gate_, each.after)); },
                 [&](const auto& about_rows) {
                   if (!keeper_.clerk().is_swamped()) return ledger_.take(viewer, about_rows, reply);
                   reply.refuse({Reason::not_saved, "the server's disk is not keeping up: try again"});
                 }},
      request);
}

// An order acts at once, whatever the disk does. Its answer waits, so as to say if it would not outlast a
// restart.
void Office::take_order(Viewer& teacher, const Order& order, const Reply& reply, Instant now) {
  const auto done = carry_out({registry_, gate_, board_, now}, teacher, order);
  if (!done) return reply.refuse(done.error());
  spdlog::info("{}: {}", quote(teacher.name), *done);
  keeper_.save([reply, text = *done](const Result<>& saved) {
    reply.accept(saved ? text
                       : fmt::format("{} (but a restart would undo it, as the server cannot save: {})", text,
                                     saved.error()));
  });
}

}  // namespace physroom::rooms
