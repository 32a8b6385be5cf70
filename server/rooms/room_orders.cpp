// The teacher's orders to one room, or to all.

#include <fmt/format.h>

#include "common/lookup.hpp"
#include "common/text.hpp"
#include "server/rooms/orders.hpp"
#include "server/rooms/requests.hpp"

namespace physroom::rooms {
namespace {

using protocol::Order;
using protocol::OrderKind;
using scenes::Access;
using Targets = std::vector<Room*>;

Verdict<Targets> targets_of(Registry& registry, const Order& order) {
  if (!trim(order.room).empty()) {
    if (auto* room = registry.find_room(order.room)) return Targets{room};
    return deny(Reason::bad_value, "there is no room {}: see the roster", quote(order.room));
  }
  return registry.rooms_and_model();
}

/// Only `reveal` lifts a hiding, so that locking or unlocking everything gives nothing away.
Access after(OrderKind kind, Access before) {
  if (kind == OrderKind::hide) return Access::hidden;
  if (before == Access::hidden) return kind == OrderKind::reveal ? Access::locked : before;
  return kind == OrderKind::lock ? Access::locked : kind == OrderKind::unlock ? Access::open : before;
}

/// What one room is to be left with.
struct Outcome {
  scenes::Assignments values;
  std::vector<Access> access;
  std::string change;
};

Result<Outcome> work_out(const Order& order, scenes::SceneRun& run) {
  const auto& settings = run.settings();
  Outcome outcome{.access = settings.terms().access};
  const bool may_mean_all = order.kind != OrderKind::set && order.kind != OrderKind::hide;
  if (order.values.empty() && !may_mean_all) return fail("no setting was named");
  if (order.values.empty()) {
    for (auto& access : outcome.access) access = after(order.kind, access);
  }
  std::vector<std::string> names;
  for (const auto& assignment : order.values) {
    const auto index = look_up("setting", assignment.name, settings.declared());
    if (!index) return tl::unexpected(index.error());
    const auto& name = names.emplace_back(settings.declared()[*index].name);
    if (const auto may = settings.check_hiding(*index); !may && order.kind == OrderKind::hide)
      return tl::unexpected(may.error());
    if (order.kind == OrderKind::unlock && settings.is_hidden(*index))
      return fail("{} is hidden: reveal it first", name);
    outcome.access[*index] = after(order.kind, outcome.access[*index]);
    if (order.kind == OrderKind::set || !assignment.value.empty()) outcome.values.push_back(assignment);
  }
  if (const auto values = run.try_out(outcome.values); !values) return tl::unexpected(values.error());

  constexpr std::size_t most_named = 5;
  const auto* verb = order.kind == OrderKind::lock     ? "locked"
                     : order.kind == OrderKind::unlock ? "unlocked"
                     : order.kind == OrderKind::hide   ? "hid"
                                                       : "revealed";
  outcome.change = names.empty()               ? fmt::format("{} every setting", verb)
                   : names.size() > most_named ? fmt::format("{} {} settings", verb, names.size())
                                               : fmt::format("{} {}", verb, fmt::join(names, ", "));
  return outcome;
}

// Every room is tried before any is changed.
Verdict<std::string> change_settings(const Targets& rooms, std::size_t scene, const Viewer& teacher,
                                     const Order& order) {
  std::vector<Outcome> outcomes;
  for (auto* room : rooms) {
    auto outcome = work_out(order, room->station(scene).run());
    if (!outcome)
      return bad_value(room == rooms[0]
                           ? outcome.error()
                           : fmt::format("in room {}, {}", quote(room->name()), outcome.error()));
    outcomes.push_back(*std::move(outcome));
  }
  for (std::size_t i = 0; i < rooms.size(); ++i) {
    auto& station = rooms[i]->station(scene);
    auto& [values, access, change] = outcomes[i];
    station.run().set_access(std::move(access));
    if (!values.empty()) (void)station.run().set(values);  // it has been tried
    if (order.kind == OrderKind::set) change = tell_of_values(station.run().settings(), values);
    if (order.kind == OrderKind::hide || order.kind == OrderKind::reveal) rooms[i]->table_changed();
    station.note_change(teacher.name, change);
  }
  return fmt::format("{} in {}", outcomes[0].change, scenes::catalogue()[scene].name);
}

std::string restart(const Targets& rooms, std::optional<std::size_t> scene, const Viewer& teacher) {
  for (auto* room : rooms) {
    for (auto* station : scene ? std::vector{&room->station(*scene)} : room->stations()) {
      station->run().restart();
      station->note_change(teacher.name, "restarted the scene");
    }
  }
  return scene ? fmt::format("restarted {}", scenes::catalogue()[*scene].name) : "restarted every scene";
}

Verdict<std::string> follow(const Targets& rooms, const Viewer* leader) {
  if (leader->role == protocol::Role::commander) return bad_value("name someone who has a camera");
  for (auto* room : rooms) room->set_leader(leader);
  return fmt::format("following {}", quote(leader->name));
}

Verdict<std::string> act(Registry& registry, const Targets& rooms, const Viewer& teacher,
                         const Order& order) {
  const auto scene =
      order.scene.empty() ? rooms[0]->first_scene() : look_up("scene", order.scene, scenes::catalogue());
  if (!scene) return bad_value(scene.error());
  switch (order.kind) {
    case OrderKind::freeze:
    case OrderKind::unfreeze:
      for (auto* room : rooms) room->set_frozen(order.kind == OrderKind::freeze);
      return order.kind == OrderKind::freeze ? "frozen" : "unfrozen";
    case OrderKind::restart:
      return restart(rooms, order.scene.empty() ? std::nullopt : std::optional(*scene), teacher);
    case OrderKind::send:
      for (auto* room : rooms) room->send_to(*scene);
      return fmt::format("sent to {}", scenes::catalogue()[*scene].name);
    case OrderKind::follow:
      return subject_of(registry, teacher, order).and_then([&](const Viewer* leader) {
        return follow(rooms, leader);
      });
    case OrderKind::unfollow:
      for (auto* room : rooms) room->set_leader(nullptr);
      return "free to look where they like";
    default: return change_settings(rooms, *scene, teacher, order);
  }
}

}  // namespace

Verdict<std::string> order_rooms(Registry& registry, const Viewer& teacher, const Order& order) {
  return targets_of(registry, order).and_then([&](const Targets& rooms) {
    const auto where = rooms[0] == &registry.model() ? "all rooms" : "room " + rooms[0]->name();
    return act(registry, rooms, teacher, order).map([&](const std::string& done) {
      return where + ": " + done;
    });
  });
}

}  // namespace physroom::rooms
