#include "server/requests/orders.hpp"

#include "common/text.hpp"
#include "protocol/limits.hpp"

namespace physroom::server::orders {

Verdict<std::string> check_new_name(const std::string& typed, const char* what) {
  auto name = clean_name(typed, what, protocol::max_name_characters);
  if (!name) return bad_value(name.error());
  if (name->empty())
    return deny(Reason::bad_value, say("name-empty", "the {what} is empty", {{"what", what}}));
  return *std::move(name);
}

Verdict<Order> from_wire(const protocol::Order& order) {
  using Kind = protocol::OrderKind;
  using Verb = ChangeAccess::Verb;
  const Subject subject{order.viewer, order.who, order.student_id};
  const auto to_class = [&](auto action) { return ToClass{order.class_id, std::move(action)}; };
  const auto to_rooms = [&](auto action) { return ToRooms{order.room, order.scene, std::move(action)}; };
  switch (order.kind) {
    case Kind::freeze: return to_rooms(SetFrozen{true});
    case Kind::unfreeze: return to_rooms(SetFrozen{false});
    case Kind::restart: return to_rooms(Restart{});
    case Kind::set: return to_rooms(SetValues{order.values});
    case Kind::lock: return to_rooms(ChangeAccess{Verb::lock, order.values});
    case Kind::unlock: return to_rooms(ChangeAccess{Verb::unlock, order.values});
    case Kind::hide: return to_rooms(ChangeAccess{Verb::hide, order.values});
    case Kind::reveal: return to_rooms(ChangeAccess{Verb::reveal, order.values});
    case Kind::send: return to_rooms(SendToScene{});
    case Kind::follow: return to_rooms(Follow{subject});
    case Kind::unfollow: return to_rooms(Unfollow{});
    case Kind::move: return Move{subject, order.name};
    case Kind::rename: return Rename{subject, order.name};
    case Kind::kick: return Kick{subject};
    case Kind::new_code: return to_class(NewCode{});
    case Kind::close_door: return to_class(SetDoor{true});
    case Kind::open_door: return to_class(SetDoor{false});
    case Kind::lesson: return ToShelf{ToShelf::Verb::load_lesson, {order.name, order.text}};
    case Kind::new_class: return to_class(NewClass{order.name});
    case Kind::shelf_lesson: return ToShelf{ToShelf::Verb::load_shelved_lesson, {order.name}};
    case Kind::shelve: return ToShelf{ToShelf::Verb::shelve, {}, order.number};
    case Kind::unshelve: return ToShelf{ToShelf::Verb::unshelve, {order.name}};
    case Kind::stop_server: return StopServer{};
    case Kind::add_class: return to_class(AddClass{order.name});
    case Kind::enter_class: return to_class(EnterClass{});
    case Kind::rename_class: return to_class(RenameClass{order.name});
    case Kind::archive_class: return to_class(SetArchived{true});
    case Kind::reopen_class: return to_class(SetArchived{false});
    case Kind::delete_class: return to_class(DeleteClass{});
    case Kind::share_class: return to_class(SetShared{order.who, true});
    case Kind::unshare_class: return to_class(SetShared{order.who, false});
    case Kind::add_teacher: return ToTeachers{ToTeachers::Verb::add, order.name};
    case Kind::remove_teacher: return ToTeachers{ToTeachers::Verb::remove, order.who};
    case Kind::new_teacher_key: return ToTeachers{ToTeachers::Verb::renew_key, order.who};
    case Kind::add_class_list: return AddClassList{order.text};
    case Kind::drop_class_list: return DropClassList{};
    case Kind::merge_students:
      return Merge{subject, {.name = order.name, .student = protocol::StudentId{order.number}}};
    case Kind::delete_student: return DeleteStudent{subject};
    case Kind::new_personal_code: return NewPersonalCode{subject};
    case Kind::group_size: return SetGroupSize{order.number};
    case Kind::shuffle: return Shuffle{};
    case Kind::hold_step: return HoldAtStep{order.number};
    case Kind::gather_at_step: return GatherAtStep{order.number};
    case Kind::reveal_answers: return SetRevealed{order.name, true};
    case Kind::conceal_answers: return SetRevealed{order.name, false};
    case Kind::mark: return Mark{subject, order.name, order.text};
    case Kind::share_rows: return ShareRows{order.number != 0};
    case Kind::clear_help: return ClearHelp{subject};
    case Kind::preview: return ToShelf{ToShelf::Verb::preview, {order.name}};
  }
  return bad_value("this server does not know that order");
}

}  // namespace physroom::server::orders
