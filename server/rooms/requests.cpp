#include "server/rooms/requests.hpp"

#include <fmt/format.h>

#include "common/lookup.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"
#include "server/rooms/room.hpp"

namespace physroom::rooms {
namespace {

using protocol::Verb;

/// What was done, to follow the name of who did it: "set lift to 5 G".
using Change = Verdict<std::string>;

Verdict<> check_not_led(const Viewer& viewer) {
  if (!viewer.room->leads(viewer)) return {};
  return deny(Reason::not_allowed, "the teacher has you follow {}", viewer.room->leader()->name);
}

Change set_values(const Viewer& viewer, scenes::SceneRun& run, const protocol::SetValues& request) {
  if (request.values.empty()) return bad_value("no setting was named");
  if (const auto open = run.settings().check_open(request.values); !open && !viewer.teacher)
    return deny(Reason::not_allowed, "{}", open.error());
  if (const auto done = run.set(request.values); !done) return bad_value(done.error());
  return tell_of_values(run.settings(), request.values);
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
  if (const auto open = run.settings().check_open(run.plan().preset_values(*preset)); !open)
    return deny(Reason::not_allowed, "{}, which that preset would change", open.error());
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
      if (const auto done = run.reset(); !done) return bad_value(done.error());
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
  if (viewer.room->is_frozen() && !viewer.teacher)
    return deny(Reason::not_allowed, "the teacher has frozen this room");
  if (!viewer.room->may_use(viewer, 0)) {
    return deny(Reason::not_allowed, "spectators only watch: take a seat to change the scene");
  }
  auto& station = viewer.room->station(viewer.scene);
  return make_change(station).map(
      [&](std::string change) { station.note_change(viewer.name, std::move(change)); });
}

}  // namespace

Verdict<> perform(Viewer& viewer, const protocol::Watch& request) {
  const auto scene = look_up("scene", request.scene, scenes::catalogue());
  if (!scene) return bad_value(scene.error());
  if (auto free = check_not_led(viewer); !free) return free;
  viewer.following = {};
  viewer.room->watch(viewer, *scene);
  viewer.room->roster_changed();
  return {};
}

Verdict<> perform(Viewer& viewer, const protocol::Follow& request) {
  if (auto free = check_not_led(viewer); !free) return free;
  if (request.viewer == viewer.id) return bad_value("you cannot follow yourself");
  if (request.viewer != protocol::ViewerId{} && viewer.room->member(request.viewer) == nullptr) {
    return bad_value("that viewer is not in this room");
  }
  viewer.following = request.viewer;
  viewer.room->roster_changed();
  return {};
}

Verdict<> perform(Viewer& viewer, const protocol::SetValues& request) {
  return change_scene(viewer, [&](Station& station) { return set_values(viewer, station.run(), request); });
}

Verdict<> perform(Viewer& viewer, const protocol::Command& request, double step_s) {
  return change_scene(viewer, [&](Station& station) { return command(viewer, station, request, step_s); });
}

std::string tell_of_values(const scenes::Settings& settings, const scenes::Assignments& made) {
  constexpr std::size_t most_named = 3;
  if (made.size() > most_named) return fmt::format("changed {} settings", made.size());
  std::vector<std::string> parts;
  for (const auto& assignment : made) {
    const auto index = settings.index_of(assignment.name);
    const auto& setting = settings.declared()[index];
    parts.push_back(
        setting.name + " to " +
        (setting.hidden ? "a hidden value" : protocol::format_value(setting, settings.values()[index])));
  }
  return fmt::format("set {}", fmt::join(parts, " and "));
}

}  // namespace physroom::rooms
