#include "server/requests/request_dispatcher.hpp"

#include <spdlog/spdlog.h>

#include "common/overloaded.hpp"
#include "common/text.hpp"

namespace physroom::server {

void RequestDispatcher::dispatch(Participant& sender, const protocol::Request& request, const Reply& reply,
                                 const SingleStep& step, Instant now) {
  using namespace protocol;
  const bool is_for_teachers =
      std::holds_alternative<Order>(request) || std::holds_alternative<ListClass>(request) ||
      std::holds_alternative<Export>(request) || std::holds_alternative<Upload>(request) ||
      std::holds_alternative<ShowHidden>(request);
  if (is_for_teachers && !sender.is_teacher())
    return reply.refuse(
        {Reason::not_allowed, say("teacher-only", "only the teacher can do that, with the teacher key")});
  std::visit(
      Overloaded{[&](const Watch& each) { reply.conclude(perform(sender, each)); },
                 [&](const Follow& each) { reply.conclude(perform(sender, each)); },
                 [&](const SetValues& each) { reply.conclude(perform(sender, each)); },
                 [&](const Command& each) { reply.conclude(perform(sender, each, step)); },
                 [&](const Order& each) { handle_order(sender, each, reply, now); },
                 [&](const Upload& each) { reply.conclude(add_upload(sender.presence()->uploads, each)); },
                 [&](const ListClass& each) { reply.accept_with(lister_.page(each)); },
                 [&](const ShowHidden& each) {
                   sender.show_hidden(each.shown);
                   reply.accept();
                 },
                 [&](const Export& each) { exporter_.handle(sender, each, reply); },
                 [&](const auto& about_rows) {
                   if (!saver_.database().is_overloaded()) return rows_.handle(sender, about_rows, reply);
                   reply.refuse({Reason::not_saved,
                                 say("disk-busy", "the server's disk is not keeping up: try again")});
                 }},
      request);
}

// An order takes effect whatever the disk does. Its answer waits for the save, so that it can warn the
// teacher if a restart would undo it.
void RequestDispatcher::handle_order(Participant& teacher, const protocol::Order& order, const Reply& reply,
                                     Instant now) {
  const auto known = orders::from_wire(order);
  if (!known) return reply.refuse(known.error());
  executor_.execute(
      *known, teacher, now,
      [this, reply, name = teacher.name(), kind = order.kind](const Verdict<Message>& done) {
        if (!done) return reply.refuse(done.error());
        spdlog::info("{}: {}", quote(name), *done);
        if (kind == protocol::OrderKind::stop_server) return reply.accept(*done);  // before the farewell
        saver_.save([reply, text = *done](const Result<>& saved) {
          reply.accept(saved ? text
                             : say("done-unsaved",
                                   "{done} (but a restart would undo it, as the server cannot save: {why})",
                                   {{"done", text}, {"why", saved.error()}}));
        });
      });
}

}  // namespace physroom::server
