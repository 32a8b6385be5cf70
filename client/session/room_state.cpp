#include "client/session/room_state.hpp"

#include <algorithm>

namespace physroom::session {

const protocol::Member* RoomState::member(protocol::ViewerId id) const {
  const auto found = std::ranges::find(roster.members, id, &protocol::Member::viewer);
  return found == roster.members.end() ? nullptr : &*found;
}

const protocol::Member* RoomState::occupant(int seat) const {
  const auto found = std::ranges::find(roster.members, seat, &protocol::Member::seat);
  return seat == 0 || found == roster.members.end() ? nullptr : &*found;
}

int RoomState::my_seat() const { return me() != nullptr ? me()->seat : 0; }

bool RoomState::may_use(int owner) const {
  if (!may_record() || (briefing.frozen && !is_teacher())) return false;
  return occupant(owner) == nullptr || occupant(owner) == me() || occupant(owner)->absent;
}

std::string RoomState::why_not(int owner) const {
  if (is_replay) return "this is a recording";
  if (briefing.frozen) return "the teacher has frozen this room";
  return may_use(0) ? "it belongs to " + occupant(owner)->name : "spectators only watch";
}

std::optional<double> RoomState::value(std::string_view setting) const {
  const auto found = std::ranges::find(values.values, setting, &protocol::Value::name);
  return found == values.values.end() ? std::nullopt : std::optional(found->value);
}

bool RoomState::is_locked(std::string_view setting) const {
  const auto found = std::ranges::find(values.values, setting, &protocol::Value::name);
  return found == values.values.end() || found->locked;
}

bool RoomState::offers_key(int key) const {
  return key >= 0 && std::ranges::count(values.locked_keys, key) == 0;
}

protocol::Response RoomState::response_to(const std::string& question) const {
  return responses && responses->contains(question) ? responses->at(question) : protocol::Response();
}

void RoomState::take(protocol::Response response) {
  auto all = responses ? *responses : std::map<std::string, protocol::Response>();
  const auto question = response.question;
  all[question] = std::move(response);
  responses = std::make_shared<decltype(all)>(std::move(all));
}

Share share_in_state(const protocol::ClassList& list, std::string_view room, bool protocol::Person::* state) {
  const auto has_someone = [&](bool is_in_state) {
    return std::ranges::any_of(list.people, [&](const protocol::Person& person) {
      return person.*state == is_in_state && (room.empty() || person.room == room);
    });
  };
  return !has_someone(true) ? Share::none : has_someone(false) ? Share::some : Share::all;
}

std::vector<std::vector<const protocol::Person*>> by_room(const protocol::ClassList& list) {
  std::vector<const protocol::Person*> people;
  people.reserve(list.people.size());
  for (const auto& person : list.people) people.push_back(&person);
  std::ranges::sort(people, {}, [](const protocol::Person* each) {
    return std::tuple(each->room.size(), std::string_view(each->room), each->seat == 0, each->seat,
                      each->viewer);
  });
  std::vector<std::vector<const protocol::Person*>> rooms;
  for (const auto* person : people) {
    if (rooms.empty() || rooms.back()[0]->room != person->room) rooms.emplace_back();
    rooms.back().push_back(person);
  }
  return rooms;
}

}  // namespace physroom::session
