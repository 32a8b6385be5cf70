#include "server/rooms/requests.hpp"

#include <fmt/format.h>

#include "common/lookup.hpp"
#include "common/number.hpp"
#include "common/overloaded.hpp"
#include "protocol/settings.hpp"
#include "server/rooms/room.hpp"

namespace physroom::rooms {
namespace {

using protocol::Verb;

/// What was done, to follow the name of who did it: "set lift to 5 G".
using Change = Verdict<std::string>;

Verdict<> watch(Viewer& viewer, const protocol::Watch& request) {
  const auto scene = look_up("scene", request.scene, scenes::catalogue());
  if (!scene) return bad_value(scene.error());
  viewer.following = {};
  viewer.room->watch(viewer, *scene);
  viewer.room->roster_changed();
  return {};
}

Verdict<> follow(Viewer& viewer, const protocol::Follow& request) {
  if (request.viewer == viewer.id) return bad_value("you cannot follow yourself");
  if (request.viewer != protocol::ViewerId{} && viewer.room->member(request.viewer) == nullptr) {
    return bad_value("that viewer is not in this room");
  }
  viewer.following = request.viewer;
  viewer.room->roster_changed();
  return {};
}

Change set_values(scenes::SceneRun& run, const protocol::SetValues& request) {
  if (request.values.empty()) return bad_value("no setting was named");
  if (const auto done = run.set(request.values); !done) return bad_value(done.error());
  constexpr std::size_t most_named = 3;
  if (request.values.size() > most_named) return fmt::format("changed {} settings", request.values.size());
  std::vector<std::string> parts;
  for (const auto& assignment : request.values) {
    const auto index = look_up("setting", assignment.name, run.settings().declared()).value();
    const auto& setting = run.settings().declared()[index];
    parts.push_back(setting.name + " to " + protocol::format_value(setting, run.settings().values()[index]));
  }
  return fmt::format("set {}", fmt::join(parts, " and "));
}

Change set_speed(Station& station, std::string_view text) {
  const auto speed = parse_number_in(text, protocol::min_speed, protocol::max_speed);
  if (!speed) return bad_value("speed " + speed.error());
  station.set_speed(*speed);
  return fmt::format("set the speed to {}×", *speed);
}

/// For whatever sets a scene going, which only a limit can prevent.
Change told_as(std::string change, const Result<>& started) {
  if (!started) return deny(Reason::over_limit, "{}", started.error());
  return change;
}

Change use_preset(scenes::SceneRun& run, std::string_view name) {
  const auto preset = look_up("preset", name, run.description().presets);
  if (!preset) return bad_value(preset.error());
  auto change = "chose " + run.description().presets[*preset].name;
  return told_as(std::move(change), run.use_preset(*preset));
}

Change act(const Viewer& viewer, scenes::SceneRun& run, std::string_view name) {
  const auto index = look_up("action", name, run.description().actions);
  if (!index) return bad_value(index.error());
  const auto& action = run.description().actions[*index];
  if (!viewer.room->may_use(viewer, action.seat)) {
    return deny(Reason::not_allowed, "only {} can do that", viewer.room->occupant(action.seat)->name);
  }
  run.perform(*index);
  return "pressed " + action.label;
}

Change command(const Viewer& viewer, Station& station, const protocol::Command& request, double step_s) {
  auto& run = station.run();
  switch (request.verb) {
    case Verb::start: return told_as("started the scene", run.start());
    case Verb::pause: run.pause(); return "paused the scene";
    case Verb::step: return told_as("stepped the scene", station.step_once(step_s));
    case Verb::restart: run.restart(); return "restarted the scene";
    case Verb::reset:
      run.reset();
      station.set_speed(1);
      return "reset the scene";
    case Verb::speed: return set_speed(station, request.argument);
    case Verb::preset: return use_preset(run, request.argument);
    case Verb::action: return act(viewer, run, request.argument);
  }
  return bad_value("this server does not know that command");
}

template <class Make>
Verdict<> change_scene(Viewer& viewer, Make make_change) {
  if (!viewer.room->may_use(viewer, 0)) {
    return deny(Reason::not_allowed, "spectators only watch: take a seat to change the scene");
  }
  auto& station = viewer.room->station(viewer.scene);
  return make_change(station).map(
      [&](std::string change) { station.note_change(viewer.name, std::move(change)); });
}

}  // namespace

Verdict<> perform(Viewer& viewer, const protocol::Request& request, double step_s) {
  return std::visit(Overloaded{[&](const protocol::Watch& each) { return watch(viewer, each); },
                               [&](const protocol::Follow& each) { return follow(viewer, each); },
                               [&](const protocol::SetValues& each) {
                                 return change_scene(viewer, [&](Station& station) {
                                   return set_values(station.run(), each);
                                 });
                               },
                               [&](const protocol::Command& each) {
                                 return change_scene(viewer, [&](Station& station) {
                                   return command(viewer, station, each, step_s);
                                 });
                               }},
                    request);
}

}  // namespace physroom::rooms
