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
  if (name->empty()) return deny(Reason::bad_value, "the {} is empty", what);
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
                 [&](const orders::NewClass& each) { done(new_class(each.name, now)); }},
      order);
}

OrderExecutor::Done OrderExecutor::move(Participant& subject, const std::string& room, Instant now) {
  return check_new_name(room, "room's name")
      .and_then([&](const std::string& name) {
        return targets_.registry.move(subject, protocol::clean_room_name(name).value(), now);
      })
      .map([&] {
        return fmt::format("moved {} to room {}{}", quote(subject.name()), subject.room().name(),
                           subject.seat() == 0 ? "" : fmt::format(", seat {}", subject.seat()));
      });
}

// The name is kept with the token, so that it replaces whatever the student types when they come back.
OrderExecutor::Done OrderExecutor::rename(Participant& subject, const std::string& name) {
  return check_new_name(name, "name").map([&](const std::string& given) {
    if (targets_.tokens.find(subject.token_digest())) targets_.tokens.put({subject.token_digest(), given});
    const auto new_name = targets_.registry.distinct_name(given, &subject);
    auto done = fmt::format("renamed {} to {}", quote(subject.name()), quote(new_name));
    subject.rename(new_name);
    return done;
  });
}

OrderExecutor::Done OrderExecutor::kick(Participant& subject, Instant now) {
  if (subject.is_teacher()) return bad_value("a teacher cannot be kicked");
  auto done = fmt::format("kicked {}", quote(subject.name()));
  targets_.tokens.put({.token_digest = subject.token_digest(), .status = TokenStatus::kicked});
  expel(subject, std::string(kicked_text), now);
  return done;
}

OrderExecutor::Done OrderExecutor::new_code() {
  if (targets_.authenticator.is_open())
    return bad_value("this server is open, and has no code: close the door instead");
  return "the join code is now " + targets_.authenticator.change_code();
}

OrderExecutor::Done OrderExecutor::set_door(bool closed) {
  targets_.class_state.set_door_closed(closed);
  return closed ? "the door is closed to newcomers" : "the door is open";
}

OrderExecutor::Done OrderExecutor::new_class(const std::string& name, Instant now) {
  auto class_name = check_new_name(name, "class's name");
  if (!class_name) return class_name;
  if (targets_.class_state.find_class(*class_name)) {
    return deny(Reason::bad_value, "there has been a class {} already: add the date to its name",
                quote(*class_name));
  }
  for (auto* participant : targets_.registry.everyone()) {
    if (!participant->is_teacher()) expel(*participant, "the class is over", now);
  }
  targets_.tokens.clear();
  targets_.registry.remove_empty_rooms();
  targets_.class_state.start_class(*class_name);
  for (auto* room : targets_.registry.rooms_and_template()) {
    room->start_lesson();
    room->set_frozen(false);
    room->set_leader(nullptr);
  }
  return fmt::format("started the class {}{}", quote(*class_name),
                     targets_.authenticator.is_open() ? "" : "; " + new_code().value());
}

/// Unlike dismiss(), this keeps no seat.
void OrderExecutor::expel(Participant& participant, std::string why, Instant now) {
  if (const auto* presence = participant.presence()) {
    auto& connection = *targets_.connections.find(presence->connection);
    targets_.connections.send_message(connection, protocol::Farewell{Reason::dismissed, std::move(why)});
    targets_.connections.hang_up(connection);
  }
  targets_.registry.remove(participant, now);
}

}  // namespace physroom::server
