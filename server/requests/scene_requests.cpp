#include "server/requests/scene_requests.hpp"

#include "common/name_lookup.hpp"
#include "common/number.hpp"
#include "protocol/settings.hpp"

namespace physroom::server {
namespace {

/// What was done, in words that follow the name of who did it: "set lift to 5 G".
using Summary = Verdict<Message>;

Verdict<> check_not_led(const Participant& participant) {
  const auto& room = participant.room();
  if (!room.must_follow_leader(participant)) return {};
  return deny(Reason::not_allowed,
              say("must-follow", "the teacher has you follow {name}", {{"name", room.leader()->name()}}));
}

/// A teacher may change what a seat owns.
scenes::Seats kept_from(const Participant& participant) {
  return participant.is_teacher() ? scenes::Seats() : participant.room().seats_of_others(participant);
}

Result<> check_not_owned(const Participant& participant, const scenes::Settings& settings,
                         const scenes::Assignments& values) {
  const auto* owned = settings.owned_by(kept_from(participant), values);
  if (owned == nullptr) return {};
  return fail(say("owned", "{setting} belongs to {owner}",
                  {{"setting", protocol::say_name(*owned)},
                   {"owner", participant.room().occupant(owned->seat)->name()}}));
}

Summary set_values(const Participant& participant, scenes::SceneRun& run,
                   const protocol::SetValues& request) {
  if (request.values.empty()) return bad_value("no setting was named");
  if (const auto open = run.settings().check_open(request.values); !open && !participant.is_teacher())
    return deny(Reason::not_allowed, open.error());
  if (const auto shared = check_not_owned(participant, run.settings(), request.values); !shared)
    return deny(Reason::not_allowed, shared.error());
  if (const auto done = run.set(request.values); !done) return bad_value(done.error());
  return summarise_values(run.settings(), request.values);
}

Summary set_speed(double& speed, std::string_view text) {
  const auto wanted = parse_number_in(text, protocol::min_speed, protocol::max_speed);
  if (!wanted) return bad_value(say("bad-speed", "speed {why}", {{"why", wanted.error()}}));
  speed = *wanted;
  return say("set-speed", "set the speed to {speed}×", {{"speed", speed}});
}

/// For a command that starts a scene, which only the limit on particles can refuse.
Summary if_started(const Result<>& started, Message summary) {
  if (!started) return deny(Reason::over_limit, started.error());
  return summary;
}

Summary use_preset(const Participant& participant, scenes::SceneRun& run, std::string_view name) {
  const auto preset = look_up("preset", name, run.description().presets);
  if (!preset) return bad_value(preset.error());
  if (const auto open = run.settings().check_open(run.model().preset_values(*preset)); !open)
    return deny(Reason::not_allowed,
                say("preset-locked", "{why}, which that preset would change", {{"why", open.error()}}));
  if (const auto shared = check_not_owned(participant, run.settings(), run.model().preset_values(*preset));
      !shared)
    return deny(Reason::not_allowed,
                say("preset-owned", "{why}, and that preset would change it", {{"why", shared.error()}}));
  auto summary =
      say("chose", "chose {preset}", {{"preset", Insert::term(run.description().presets[*preset].name)}});
  return if_started(run.use_preset(*preset, kept_from(participant)), std::move(summary));
}

Summary perform_action(const Participant& participant, scenes::SceneRun& run, std::string_view name) {
  const auto index = look_up("action", name, run.description().actions);
  if (!index) return bad_value(index.error());
  const auto& action = run.description().actions[*index];
  const auto& room = participant.room();
  if (!room.may_use(participant, action.seat))
    return deny(Reason::not_allowed, say("only-owner", "only {owner} can do that",
                                         {{"owner", room.occupant(action.seat)->name()}}));
  run.perform(*index);
  return say("pressed", "pressed {action}", {{"action", Insert::term(action.label)}});
}

Summary run_command(const Participant& participant, SceneInstance::Editable scene,
                    const protocol::Command& request, const SingleStep& step) {
  using protocol::Verb;
  auto& run = scene.run;
  switch (request.verb) {
    case Verb::start: return if_started(run.start(), say("started", "started the scene"));
    case Verb::pause: run.pause(); return say("paused", "paused the scene");
    case Verb::step:
      return if_started(run.step_once(step.dt_s * scene.speed * run.playback(), step.budget.longest_turn()),
                        say("stepped", "stepped the scene"));
    case Verb::restart: run.restart(); return say("restarted", "restarted the scene");
    case Verb::reset:
      if (const auto done = run.reset(kept_from(participant)); !done) return bad_value(done.error());
      scene.speed = 1;
      return say("reset", "reset the scene");
    case Verb::speed: return set_speed(scene.speed, request.argument);
    case Verb::preset: return use_preset(participant, run, request.argument);
    case Verb::action: return perform_action(participant, run, request.argument);
  }
  return bad_value("this server does not know that command");
}

Verdict<> change_watched_scene(const Participant& participant, const SceneInstance::Change& change) {
  auto& room = participant.room();
  if (room.is_frozen() && !participant.is_teacher())
    return deny(Reason::not_allowed, say("room-frozen", "the teacher has frozen this room"));
  if (!room.may_use(participant, 0))
    return deny(Reason::not_allowed,
                say("spectator-changes", "spectators only watch: take a seat to change the scene"));
  if (participant.awaits_prediction()) {
    return deny(Reason::not_allowed, participant.progress.must_predict
                                         ? say("predict-first", "make your prediction first")
                                         : say("awaits-prediction", "wait for {name} to make a prediction",
                                               {{"name", participant.progress.awaited}}));
  }
  if (participant.is_commander()) room.mark_scripted();
  return room.change_scene(participant.scene(), participant.name(), change).map([](const auto& /*summary*/) {
  });
}

}  // namespace

Verdict<> perform(Participant& participant, const protocol::Watch& request) {
  const auto scene = participant.room().library().resolve(request.scene);
  if (!scene) return bad_value(scene.error());
  if (auto free = check_not_led(participant); !free) return free;
  participant.follow({});
  participant.watch(*scene);
  return {};
}

Verdict<> perform(Participant& participant, const protocol::Follow& request) {
  if (auto free = check_not_led(participant); !free) return free;
  if (request.viewer == participant.id()) return bad_value("you cannot follow yourself");
  if (request.viewer != protocol::ViewerId{} && participant.room().member(request.viewer) == nullptr)
    return bad_value(say("viewer-gone", "that viewer is not in this room"));
  participant.follow(request.viewer);
  return {};
}

Verdict<> perform(Participant& participant, const protocol::SetValues& request) {
  return change_watched_scene(participant, [&](SceneInstance::Editable scene) {
    return set_values(participant, scene.run, request);
  });
}

Verdict<> perform(Participant& participant, const protocol::Command& request, const SingleStep& step) {
  return change_watched_scene(participant, [&](SceneInstance::Editable scene) {
    return run_command(participant, scene, request, step);
  });
}

Message summarise_values(const scenes::Settings& settings, const scenes::Assignments& made) {
  constexpr std::size_t most_named = 3;
  if (made.size() > most_named) return say("changed", "changed {count} settings", {{"count", made.size()}});
  std::vector<Insert> parts;
  for (const auto& assignment : made) {
    const auto index = settings.index_of(assignment.name);
    const auto& setting = settings.declared()[index];
    const auto value = setting.hidden ? say("hidden-value", "a hidden value")
                                      : protocol::say_value(setting, settings.values()[index]);
    parts.emplace_back(say("setting-to", "{setting} to {value}",
                           {{"setting", protocol::say_name(setting)}, {"value", value}}));
  }
  return say("set", "set {values}", {{"values", Insert::list(parts, " and ")}});
}

}  // namespace physroom::server
