#include "server/requests/class_list.hpp"

#include <fmt/format.h>

#include "common/text.hpp"

namespace physroom::server {
namespace {

/// A teacher's own physroom-ctl joins for a moment to give an order, and is not a member of the class.
bool is_listed(const Participant& participant) {
  return !participant.is_commander() || !participant.is_teacher();
}

protocol::Person person_for(const Participant& participant) {
  const auto* presence = participant.presence();
  const auto lag = presence != nullptr ? presence->throttle.lag() : Duration();
  const auto& room = participant.room();
  return {.viewer = participant.id(),
          .name = participant.name(),
          .room = room.name(),
          .seat = static_cast<std::uint8_t>(participant.seat()),
          .scene = participant.scene(),
          .teacher = participant.is_teacher(),
          .carrier = participant.carrier(),
          .lag_ms = static_cast<std::uint16_t>(std::min<Duration>(lag, 1min) / 1ms),
          .frozen = room.is_frozen(),
          .led = room.leader() != nullptr};
}

}  // namespace

protocol::ClassList ClassLister::page(std::uint64_t after) const {
  constexpr std::size_t most_people = 100;
  constexpr std::ptrdiff_t most_classes = 50;
  const auto& classes = class_state_.classes();
  protocol::ClassList list{
      .after = after,
      .last = after,
      .code = authenticator_.code().value_or(""),
      .door_closed = class_state_.is_door_closed(),
      .classes = {classes.end() - std::min(most_classes, std::ssize(classes)), classes.end()},
      .links = links_};
  for (const auto& lesson : shelf_.lessons()) list.shelf.push_back({lesson.file->stem(), lesson.title});
  for (const auto* participant : registry_.everyone()) {
    const auto number = static_cast<std::uint64_t>(participant->id());
    if (number <= after || !is_listed(*participant)) continue;
    list.more = list.people.size() == most_people;
    if (list.more) break;
    list.last = number;
    list.people.push_back(person_for(*participant));
  }
  return list;
}

Verdict<Participant*> find_subject(const orders::Subject& subject, const Participant& teacher,
                                   RoomRegistry& registry) {
  constexpr std::size_t most_choices = 6;
  constexpr protocol::ViewerId nobody{};
  const auto name = fold(subject.name);
  const auto number = subject.number == nobody && name.empty() ? teacher.id() : subject.number;
  auto found = registry.everyone();
  std::erase_if(found, [&](const Participant* each) {
    return number != nobody ? each->id() != number : each->folded_name() != name || !is_listed(*each);
  });
  if (found.size() == 1) return found[0];
  if (number != nobody) {
    return deny(Reason::bad_value, "nobody has the number {} now: see the roster",
                static_cast<std::uint32_t>(number));
  }
  if (found.empty())
    return deny(Reason::bad_value, "nobody is called {}: see the roster", quote(subject.name));
  std::vector<std::string> choices;
  for (const auto* each : std::span(found).first(std::min(found.size(), most_choices))) {
    choices.push_back(
        fmt::format("{} in room {}", static_cast<std::uint32_t>(each->id()), quote(each->room().name())));
  }
  return deny(Reason::bad_value, "{} are called {}: give a number, such as {}", found.size(),
              quote(subject.name), fmt::join(choices, " or "));
}

}  // namespace physroom::server
