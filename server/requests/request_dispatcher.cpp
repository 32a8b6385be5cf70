#include "server/requests/request_dispatcher.hpp"

#include <spdlog/spdlog.h>

#include "common/overloaded.hpp"
#include "common/text.hpp"
#include "server/requests/class_list.hpp"
#include "server/requests/class_orders.hpp"
#include "server/requests/lesson_lists.hpp"
#include "server/requests/rights.hpp"
#include "server/requests/room_orders.hpp"
#include "server/requests/school_lists.hpp"
#include "server/requests/student_orders.hpp"
#include "server/requests/worksheet_orders.hpp"

namespace physroom::server {
namespace {

template <class... Kinds>
bool is_any(const protocol::Request& request) {
  return (std::holds_alternative<Kinds>(request) || ...);
}

bool needs_workbook(const protocol::Request& request) {
  using namespace protocol;
  const auto* order = std::get_if<Order>(&request);
  if (order == nullptr) return is_any<OpenStep, Respond, SaveNotebook, AskForHelp, ListWork>(request);
  return orders::from_wire(*order)
      .map([](const auto& known) { return std::holds_alternative<orders::ToWorksheet>(known); })
      .value_or(false);
}

template <class Page>
void answer_with(const Verdict<Page>& page, const Reply& reply) {
  page ? reply.accept_with(*page) : reply.refuse(page.error());
}

}  // namespace

void RequestDispatcher::dispatch(Participant& sender, const protocol::Request& request, const Reply& reply,
                                 const SingleStep& step, Instant now) {
  using namespace protocol;
  if (const auto right = check_right(request, sender.teacher_id()); !right)
    return reply.refuse(right.error());
  if (!is_any<ListRows, ListColumns, SaveNotebook>(request))
    sender.active_at = now;  // a viewer sends those by itself
  if (needs_workbook(request) &&
      services_.work.defers(sender, reply, [=, this](Participant& again, Instant then) {
        dispatch(again, request, reply, step, then);
      }))
    return;
  auto& school = services_.school;
  const auto unless_overloaded = [&](const auto& handle) {
    if (!services_.saver.database().is_overloaded()) return handle();
    reply.refuse({Reason::not_saved, say("disk-busy", "the server's disk is not keeping up: try again")});
  };
  const auto about_work = [&](const auto& each) {
    unless_overloaded([&] { services_.work.handle(sender, each, reply); });
  };
  std::visit(
      Overloaded{
          [&](const Watch& each) { reply.conclude(perform(sender, each)); },
          [&](const Follow& each) { reply.conclude(perform(sender, each)); },
          [&](const SetValues& each) { reply.conclude(perform(sender, each)); },
          [&](const Command& each) { reply.conclude(perform(sender, each, step)); },
          [&](const Order& each) { handle_order(sender, each, reply, now); },
          [&](const Upload& each) { reply.conclude(add_upload(sender.presence()->uploads, each)); },
          [&](const ListClass& each) {
            reply.accept_with(list_class(each, sender, school, services_.hosting));
          },
          [&](const ListSchool& each) { reply.accept_with(list_school(each, sender.teacher_id(), school)); },
          [&](const ListStudents& each) { reply.accept_with(list_students(each, school.class_of(sender))); },
          [&](const ShowHidden& each) {
            sender.show_hidden(each.shown);
            reply.accept();
          },
          [&](const Export& each) { services_.exporter.handle(sender, each, reply); },
          [&](const Backup& each) { services_.exporter.handle(sender, each, reply); },
          [&](const OpenStep& each) { about_work(each); },
          [&](const Respond& each) { about_work(each); },
          [&](const SaveNotebook& each) { about_work(each); },
          [&](const AskForHelp& each) { about_work(each); },
          [&](const ListWork& each) {
            answer_with(list_work(each, sender, school.class_of(sender), now), reply);
          },
          [&](const ListShelf& each) {
            reply.accept_with(list_shelf(each, school.teachers.shelf_of(sender.teacher_id())));
          },
          [&](const ReadNotes& each) { answer_with(read_notes(each, sender, school), reply); },
          [&](const Inspect& each) {
            services_.drafts.handle(sender, each, std::exchange(sender.presence()->uploads, {}), reply);
          },
          [&](const auto& about_rows) {
            unless_overloaded([&] { services_.rows.handle(sender, about_rows, reply); });
          }},
      request);
}

void RequestDispatcher::handle_order(Participant& teacher, const protocol::Order& order, const Reply& reply,
                                     Instant now) {
  using namespace orders;
  const auto known = from_wire(order);
  if (!known) return reply.refuse(known.error());
  auto& school_class = services_.school.class_of(teacher);
  if (!std::holds_alternative<ToClass>(*known) && order.class_id != ClassId{} &&
      order.class_id != school_class.id())
    return reply.refuse(
        {Reason::bad_value, "that order is for the class that you are in: enter the other one first"});
  const auto* to_shelf = std::get_if<ToShelf>(&*known);
  if (school_class.state.is_lobby() &&
      (std::holds_alternative<ToStudents>(*known) || std::holds_alternative<ToWorksheet>(*known) ||
       (to_shelf != nullptr && to_shelf->starts_lesson())))
    return reply.refuse({Reason::bad_value, no_class_yet()});

  const OrderContext context{teacher, services_.school, services_.connections, now};
  const auto done = [this, reply, name = teacher.name()](const Verdict<Outcome>& outcome) {
    conclude_order(name, outcome, reply);
  };
  std::visit(
      Overloaded{[&](const ToRooms& each) { done(apply_to_rooms(each, teacher, school_class.registry())); },
                 [&](const ToStudents& each) { done(apply_to_students(each, context)); },
                 [&](const ToWorksheet& each) {
                   const auto outcome = apply_to_worksheet(each, school_class);
                   services_.work.send_updates(school_class);
                   done(outcome);
                 },
                 [&](const ToClass& each) { done(apply_to_class(each, context)); },
                 [&](const ToTeachers& each) { done(apply_to_teachers(each, context)); },
                 [&](const ToShelf& each) {
                   services_.shelf.submit({each, teacher.teacher_id(), school_class.id()},
                                          std::exchange(teacher.presence()->uploads, {}), done, now);
                 },
                 // It is answered at once, before the farewell.
                 [&](const StopServer& /*each*/) {
                   if (!services_.hosting.stop)
                     return reply.refuse(
                         {Reason::bad_value,
                          "this server was not started by physroom-desk: stop it where it was started"});
                   services_.hosting.stop();
                   reply.accept(say("server-stopped", "the server was stopped"));
                 }},
      *known);
}

// An order takes effect whatever the disk does. Its answer waits for the save, so that it can warn the
// teacher if a restart would undo it.
void RequestDispatcher::conclude_order(const std::string& teacher, const Verdict<orders::Outcome>& done,
                                       const Reply& reply) {
  if (!done) return reply.refuse(done.error());
  if (done->text.empty()) return reply.accept();  // it has changed nothing that is saved
  spdlog::info("{}: {}", quote(teacher), done->text);
  services_.saver.save([reply, outcome = *done](const Result<>& saved) {
    const auto text =
        saved ? outcome.text
              : say("done-unsaved", "{done} (but a restart would undo it, as the server cannot save: {why})",
                    {{"done", outcome.text}, {"why", saved.error()}});
    outcome.issued ? reply.accept_with(*outcome.issued, text) : reply.accept(text);
  });
}

}  // namespace physroom::server
