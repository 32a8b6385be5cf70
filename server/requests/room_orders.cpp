#include "server/requests/room_orders.hpp"

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "protocol/settings.hpp"
#include "server/requests/class_list.hpp"
#include "server/requests/scene_requests.hpp"

namespace physroom::server {
namespace {

using scenes::Access;
using AccessVerb = orders::ChangeAccess::Verb;

/// Only `reveal` ends a hiding, so that locking or unlocking everything gives nothing away.
Access access_after(AccessVerb verb, Access before) {
  const bool is_hidden = before == Access::hidden;
  switch (verb) {
    case AccessVerb::lock: return is_hidden ? before : Access::locked;
    case AccessVerb::unlock: return is_hidden ? before : Access::open;
    case AccessVerb::hide: return Access::hidden;
    case AccessVerb::reveal: return is_hidden ? Access::locked : before;
  }
  std::abort();
}

Message say_done(AccessVerb verb, const Insert& settings) {
  switch (verb) {
    case AccessVerb::lock: return say("did-lock", "locked {settings}", {{"settings", settings}});
    case AccessVerb::unlock: return say("did-unlock", "unlocked {settings}", {{"settings", settings}});
    case AccessVerb::hide: return say("did-hide", "hid {settings}", {{"settings", settings}});
    case AccessVerb::reveal: return say("did-reveal", "revealed {settings}", {{"settings", settings}});
  }
  std::abort();
}

/// What an order would do to one room's settings.
struct SettingsPlan {
  scenes::Assignments values;
  std::vector<Access> access;
  /// What the room is told. If it is empty, the room is told of the values.
  Message summary;
};

Result<SettingsPlan> plan_for(const orders::SetValues& order, const scenes::Settings& settings) {
  if (order.values.empty()) return fail("no setting was named");
  return SettingsPlan{order.values, settings.policy().access};
}

Result<SettingsPlan> plan_for(const orders::ChangeAccess& order, const scenes::Settings& settings) {
  constexpr std::size_t most_named = 5;
  SettingsPlan plan{.access = settings.policy().access};
  if (order.settings.empty()) {
    if (order.verb == AccessVerb::hide) return fail("no setting was named");
    for (auto& access : plan.access) access = access_after(order.verb, access);
    plan.summary = say_done(order.verb, say("every-setting", "every setting"));
    return plan;
  }
  std::vector<Insert> names;
  for (const auto& assignment : order.settings) {
    const auto index = look_up("setting", assignment.name, settings.declared());
    if (!index) return tl::unexpected(index.error());
    const auto& name = names.emplace_back(protocol::say_name(settings.declared()[*index]));
    if (const auto may = settings.check_hiding(*index); !may && order.verb == AccessVerb::hide)
      return tl::unexpected(may.error());
    if (order.verb == AccessVerb::unlock && settings.is_hidden(*index))
      return fail(say("reveal-first", "{setting} is hidden: reveal it first", {{"setting", name}}));
    plan.access[*index] = access_after(order.verb, plan.access[*index]);
    if (!assignment.value.empty()) plan.values.push_back(assignment);
  }
  plan.summary = say_done(order.verb, names.size() > most_named ? say("some-settings", "{count} settings",
                                                                      {{"count", names.size()}})
                                                                : Insert::list(names, ", "));
  return plan;
}

/// A visitor of an order's action, once its rooms and its scene have been found.
struct RoomAction {
  Verdict<Message> operator()(const orders::SetFrozen& order) const {
    for (auto* room : rooms) room->set_frozen(order.frozen);
    return order.frozen ? say("frozen", "frozen") : say("unfrozen", "unfrozen");
  }

  Verdict<Message> operator()(const orders::Restart& /*order*/) const {
    const auto restart = [](SceneInstance::Editable editable) {
      editable.run.restart();
      return say("restarted", "restarted the scene");
    };
    // A scene that stops tells its own room, and the others go on.
    for (auto* room : rooms) {
      if (names_scene) {
        (void)room->change_scene(scene, teacher.name(), restart);
      } else {
        for (const auto& [name, instance] : room->scenes())
          (void)room->change_scene(name, teacher.name(), restart);
      }
    }
    return names_scene ? say("restarted-scene", "restarted {scene}", {{"scene", title()}})
                       : say("restarted-all", "restarted every scene");
  }

  Verdict<Message> operator()(const orders::SendToScene& /*order*/) const {
    for (auto* room : rooms) room->send_to(scene);
    return say("sent", "sent to {scene}", {{"scene", title()}});
  }

  Verdict<Message> operator()(const orders::Follow& order) const {
    const auto leader = find_subject(order.leader, teacher, registry);
    if (!leader) return tl::unexpected(leader.error());
    if ((*leader)->is_commander()) return bad_value("name someone who has a camera");
    for (auto* room : rooms) room->set_leader(*leader);
    return say("following", "following {name}", {{"name", Insert::quoted((*leader)->name())}});
  }

  Verdict<Message> operator()(const orders::Unfollow& /*order*/) const {
    for (auto* room : rooms) room->set_leader(nullptr);
    return say("unfollowed", "free to look where they like");
  }

  Verdict<Message> operator()(const orders::SetValues& order) const { return change_settings(order); }
  Verdict<Message> operator()(const orders::ChangeAccess& order) const { return change_settings(order); }

  // The change is tried in every room before it is made in any.
  Verdict<Message> change_settings(const auto& order) const {
    std::vector<SettingsPlan> plans;
    for (auto* room : rooms) {
      auto& instance = room->scene(scene);
      auto plan = plan_for(order, instance.run().settings());
      const auto tried = plan ? instance.try_out(plan->values) : tl::unexpected(plan.error());
      if (!tried) {
        return bad_value(room == rooms[0]
                             ? tried.error()
                             : say("refused-in-room", "in room {room}, {why}",
                                   {{"room", Insert::quoted(room->name())}, {"why", tried.error()}}));
      }
      plans.push_back(*std::move(plan));
    }
    Message summary;
    std::size_t stopped = 0;
    for (std::size_t i = 0; i < rooms.size(); ++i) {
      const auto apply_plan = [&plan = plans[i]](SceneInstance::Editable editable) {
        editable.run.set_access(plan.access);
        if (!plan.values.empty()) (void)editable.run.set(plan.values);  // it has been tried
        return plan.summary.empty() ? summarise_values(editable.run.settings(), plan.values) : plan.summary;
      };
      const auto done = rooms[i]->change_scene(scene, teacher.name(), apply_plan);
      if (done) summary = *done;
      if (!done && ++stopped == rooms.size()) return done;
    }
    const Message note = stopped > 0 ? say("stopped-some", ", but that stopped it in some rooms") : Message();
    return say("deed-in-scene", "{deed} in {scene}{note}",
               {{"by", teacher.name()}, {"deed", summary}, {"scene", title()}, {"note", note}});
  }

  Insert title() const { return Insert::term(rooms[0]->library().at(scene).title, scene); }

  std::vector<Room*> rooms;
  std::string scene;
  /// False if the order named no scene, and `scene` is the one that the rooms start in.
  bool names_scene;
  const Participant& teacher;
  RoomRegistry& registry;
};

}  // namespace

Verdict<Message> apply_to_rooms(const orders::ToRooms& order, const Participant& teacher,
                                RoomRegistry& registry) {
  const bool is_for_all = trim(order.room).empty();
  const auto rooms = is_for_all ? registry.rooms_and_template() : std::vector{registry.find_room(order.room)};
  if (rooms[0] == nullptr)
    return deny(Reason::bad_value, say("no-such-room", "there is no room {room}: see the roster",
                                       {{"room", Insert::quoted(order.room)}}));
  const auto scene = order.scene.empty() ? rooms[0]->first_scene() : rooms[0]->library().resolve(order.scene);
  if (!scene) return bad_value(scene.error());
  return std::visit(RoomAction{rooms, *scene, !order.scene.empty(), teacher, registry}, order.action)
      .map([&](const Message& done) {
        return is_for_all
                   ? in_all_rooms(done)
                   : say("in-room", "room {room}: {done}", {{"room", rooms[0]->name()}, {"done", done}});
      });
}

}  // namespace physroom::server
