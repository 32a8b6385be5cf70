#include "server/requests/order_executor.hpp"

#include "common/overloaded.hpp"
#include "common/text.hpp"
#include "protocol/room_name.hpp"
#include "server/requests/class_list.hpp"
#include "server/requests/room_orders.hpp"

namespace physroom::server {
namespace {

Verdict<std::string> check_new_name(const std::string& typed, const char* what) {
  auto name = clean_name(typed, what, protocol::max_name_characters);
  if (!name) return bad_value(name.error());
  if (name->empty())
    return deny(Reason::bad_value, say("name-empty", "the {what} is empty", {{"what", what}}));
  return *std::move(name);
}

}  // namespace

void OrderExecutor::execute(const orders::Order& order, Participant& teacher, Instant now,
                            const ShelfService::Done& done) {
  const auto about = [&](const orders::Subject& subject, const auto& act) {
    done(find_subject(subject, teacher, targets_.registry).and_then([&](Participant* found) {
      return act(*found);
    }));
  };
  std::visit(
      Overloaded{[&](const orders::ToRooms& each) { done(apply_to_rooms(each, teacher, targets_.registry)); },
                 [&](const orders::Move& each) {
                   about(each.subject, [&](Participant& found) { return move(found, each.room, now); });
                 },
                 [&](const orders::Rename& each) {
                   about(each.subject, [&](Participant& found) { return rename(found, each.name); });
                 },
                 [&](const orders::Kick& each) {
                   about(each.subject, [&](Participant& found) { return kick(found, now); });
                 },
                 [&](const orders::NewCode& /*each*/) { done(new_code()); },
                 [&](const orders::SetDoor& each) { done(set_door(each.closed)); },
                 [&](const orders::ToShelf& each) {
                   targets_.shelf.submit(each, std::exchange(teacher.presence()->uploads, {}), done);
                 },
                 [&](const orders::NewClass& each) { done(new_class(each.name, now)); },
                 [&](const orders::StopServer& /*each*/) { done(stop_server()); }},
      order);
}

OrderExecutor::Done OrderExecutor::move(Participant& subject, const std::string& room, Instant now) {
  return check_new_name(room, "room's name")
      .and_then([&](const std::string& name) {
        return targets_.registry.move(subject, protocol::clean_room_name(name).value(), now);
      })
      .map([&] {
        const Message seat =
            subject.seat() == 0 ? Message() : say("in-seat", ", seat {seat}", {{"seat", subject.seat()}});
        return say(
            "moved", "moved {name} to room {room}{seat}",
            {{"name", Insert::quoted(subject.name())}, {"room", subject.room().name()}, {"seat", seat}});
      });
}

// The name is kept with the token, so that it replaces whatever the student types when they come back.
OrderExecutor::Done OrderExecutor::rename(Participant& subject, const std::string& name) {
  return check_new_name(name, "name").map([&](const std::string& given) {
    if (targets_.tokens.find(subject.token_digest())) targets_.tokens.put({subject.token_digest(), given});
    const auto new_name = targets_.registry.distinct_name(given, &subject);
    auto done = say("renamed", "renamed {old} to {name}",
                    {{"old", Insert::quoted(subject.name())}, {"name", Insert::quoted(new_name)}});
    subject.rename(new_name);
    return done;
  });
}

OrderExecutor::Done OrderExecutor::kick(Participant& subject, Instant now) {
  if (subject.is_teacher()) return bad_value(say("cannot-kick-teacher", "a teacher cannot be kicked"));
  auto done = say("kicked", "kicked {name}", {{"name", Insert::quoted(subject.name())}});
  targets_.tokens.put({.token_digest = subject.token_digest(), .status = TokenStatus::kicked});
  expel(subject, kicked_text(), now);
  return done;
}

OrderExecutor::Done OrderExecutor::new_code() {
  if (targets_.authenticator.is_open())
    return bad_value(say("no-code", "this server is open, and has no code: close the door instead"));
  return say("new-code", "the join code is now {code}", {{"code", targets_.authenticator.change_code()}});
}

OrderExecutor::Done OrderExecutor::set_door(bool closed) {
  targets_.class_state.set_door_closed(closed);
  return closed ? say("closed-door", "the door is closed to newcomers")
                : say("opened-door", "the door is open");
}

OrderExecutor::Done OrderExecutor::new_class(const std::string& name, Instant now) {
  auto class_name = check_new_name(name, "class's name");
  if (!class_name) return tl::unexpected(class_name.error());
  if (targets_.class_state.find_class(*class_name)) {
    return deny(Reason::bad_value,
                say("class-exists", "there has been a class {name} already: add the date to its name",
                    {{"name", Insert::quoted(*class_name)}}));
  }
  for (auto* participant : targets_.registry.everyone()) {
    if (!participant->is_teacher()) expel(*participant, say("class-over", "the class is over"), now);
  }
  targets_.tokens.clear();
  targets_.registry.remove_empty_rooms();
  targets_.class_state.start_class(*class_name);
  for (auto* room : targets_.registry.rooms_and_template()) {
    room->start_lesson();
    room->set_frozen(false);
    room->set_leader(nullptr);
  }
  auto started = say("started-class", "started the class {name}", {{"name", Insert::quoted(*class_name)}});
  if (targets_.authenticator.is_open()) return started;
  return say("two-things", "{first}; {second}", {{"first", started}, {"second", new_code().value()}});
}

OrderExecutor::Done OrderExecutor::stop_server() {
  if (!targets_.hosting.stop)
    return bad_value("this server was not started by physroom-desk: stop it where it was started");
  targets_.hosting.stop();
  return say("server-stopped", "the server was stopped");
}

/// Unlike dismiss(), this keeps no seat.
void OrderExecutor::expel(Participant& participant, Message why, Instant now) {
  if (const auto* presence = participant.presence()) {
    auto& connection = *targets_.connections.find(presence->connection);
    targets_.connections.send_message(connection, farewell({Reason::dismissed, std::move(why)}));
    targets_.connections.hang_up(connection);
  }
  targets_.registry.remove(participant, now);
}

}  // namespace physroom::server
