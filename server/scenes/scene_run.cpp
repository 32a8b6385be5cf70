#include "server/scenes/scene_run.hpp"

#include <algorithm>

#include "protocol/settings.hpp"
#include "server/scenes/allowed_range.hpp"

namespace physroom::scenes {

using protocol::Phase;

SceneRun::SceneRun(const SceneDefinition& definition, std::uint64_t seed, SharedResources* shared)
    : scene_(definition.make()),
      shared_(shared),
      particles_(shared != nullptr ? &shared->particles : nullptr) {
  scene_->seed(seed);
  scene_->declare(settings_);
  scene_->restart();
  model_.description = {.scene = definition.name, .title = definition.title};
  describe();
  begin_run(scene_->waits_for_a_click() ? Phase::waiting : Phase::running);
}

void SceneRun::describe() {
  protocol::Description fresh{
      .id = shared_ != nullptr ? ++shared_->last_description_id : model_.description.id + 1,
      .scene = model_.description.scene,
      .title = model_.description.title,
      .settings = settings_.declared()};
  model_ = SceneModel(settings_);
  model_.description = std::move(fresh);
  model_.description.playback = static_cast<float>(scene_->playback());
  scene_->describe(model_);
  model_.shrink_to_fit();
  structure_ = scene_->structure();
  now_.description = model_.description.id;
}

void SceneRun::begin_run(Phase phase) {
  if (scene_->structure() != structure_) describe();
  down_.reset();
  now_.phase = phase;
  now_.time_s = 0;
  now_.events.clear();
  ++now_.run;
  sample();
}

void SceneRun::start_afresh(Settings::Values values) {
  ++resets_;
  settings_.store(std::move(values));
  keep_particles(0);
  scene_->restart();
  begin_run(scene_->waits_for_a_click() ? Phase::waiting : Phase::running);
}

void SceneRun::adopt(const SettingsPolicy& policy) {
  settings_.set_policy(policy);
  structure_.reset();
  scene_->forget_measurements();
  start_afresh(policy.values);
}

Result<> SceneRun::copy_settings(const Settings& other) {
  if (auto sound = check(other.values(), false); !sound) return sound;
  settings_.set_policy(other.policy());
  structure_.reset();
  start_afresh(other.values());
  return {};
}

void SceneRun::set_access(std::vector<Access> access) {
  const auto before = settings_.declared();
  settings_.set_policy({settings_.policy().values, std::move(access), settings_.policy().seats});
  if (settings_.declared() == before) return;
  describe();
  sample();
}

void SceneRun::list_locked(protocol::Values& message) const {
  if (!settings_.has_locks()) return;
  for (std::size_t handle = 0; handle < description().handles.size(); ++handle) {
    if (is_locked(handle)) message.locked_handles.push_back(static_cast<std::uint16_t>(handle));
  }
  for (std::size_t preset = 0; preset < description().presets.size(); ++preset) {
    if (!settings_.check_open(model_.preset_values(preset)))
      message.locked_presets.push_back(static_cast<std::uint16_t>(preset));
  }
  message.locked_keys = model_.locked_keys();
}

bool SceneRun::is_locked(std::size_t handle) const {
  if (!settings_.has_locks()) return false;
  return std::ranges::any_of(model_.drag_handler(handle)->settings, [this](const std::string& name) {
    return settings_.is_locked(settings_.index_of(name));
  });
}

bool SceneRun::is_owned(std::size_t handle, Seats seats) const {
  return seats[description().handles[handle].seat] ||
         std::ranges::any_of(model_.drag_handler(handle)->settings, [&](const std::string& name) {
           return seats[settings_.declared()[settings_.index_of(name)].seat];
         });
}

bool SceneRun::is_unstarted() const {
  return now_.phase == Phase::waiting || now_.phase == Phase::finished ||
         (now_.phase == Phase::paused && now_.time_s == 0);
}

Result<Settings::Values> SceneRun::try_out(std::span<const protocol::Assignment> assignments) {
  auto values = settings_.with(assignments, settings_.values());
  if (!values) return values;
  if (const auto sound = check(*values, !is_unstarted()); !sound)
    return tl::unexpected(explain(sound.error(), *values, !is_unstarted()));
  return values;
}

Result<> SceneRun::set(std::span<const protocol::Assignment> assignments) {
  const auto values = try_out(assignments);
  if (!values) return tl::unexpected(values.error());
  settings_.store(*values);
  if (particles_.held() > 0) keep_particles(scene_->particles_wanted());
  if (is_unstarted() || scene_->structure() != structure_ || !scene_->can_carry_on()) {
    const bool is_over = now_.phase == Phase::finished || scene_->ending();
    scene_->repeat();
    begin_run(is_over ? Phase::waiting : now_.phase);
  } else {
    scene_->settings_changed();
    if (scene_->structure() != structure_) describe();
    sample();
  }
  return {};
}

Result<> SceneRun::check(const Settings::Values& values, bool carries_on, bool keeps_particles) {
  auto before = settings_.values();
  settings_.store(values);
  Result<> verdict;
  try {
    verdict = scene_->check(carries_on && scene_->structure() == structure_);
    if (verdict && keeps_particles && particles_.held() > 0) verdict = check_particles();
  } catch (...) {
    settings_.store(std::move(before));
    throw;
  }
  settings_.store(std::move(before));
  return verdict;
}

Result<> SceneRun::check_particles() const {
  if (scene_->particles_wanted() <= particles_.most()) return {};
  return fail(say("needs-particles",
                  "needs {wanted} particles, and other rooms have left {left} of the server's {most}",
                  {{"wanted", scene_->particles_wanted()},
                   {"left", particles_.most()},
                   {"most", protocol::max_server_particles}}));
}

Result<> SceneRun::take_particles() {
  if (const auto room = check_particles(); !room)
    return fail(say("scene-refused", "the scene {why}: use fewer, or reset it in another room",
                    {{"why", room.error()}}));
  keep_particles(scene_->particles_wanted());
  return {};
}

void SceneRun::keep_particles(std::size_t count) {
  particles_.resize(count);
  scene_->keep_particles(count);
}

// If one setting was changed, the refusal adds the range that it could have. For several there is no such
// range.
Message SceneRun::explain(const Message& why, const Settings::Values& refused, bool carries_on) {
  std::vector<Insert> changes;
  std::size_t changed = 0;
  for (std::size_t i = 0; i < refused.size(); ++i) {
    if (refused[i] == settings_.values()[i]) continue;
    changed = i;
    const auto& setting = settings_.declared()[i];
    changes.emplace_back(
        say("setting-at", "{setting} {value}",
            {{"setting", protocol::say_name(setting)}, {"value", protocol::say_value(setting, refused[i])}}));
  }
  auto text =
      say("values-refused", "{values} {why}", {{"values", Insert::list(changes, " with ")}, {"why", why}});
  if (changes.size() != 1 || !protocol::is_numeric(settings_.declared()[changed]) ||
      !scene_->can_tell_range())
    return text;
  const auto narrowed = narrow(settings_.declared()[changed], settings_.values()[changed], [&](double value) {
    auto trial = refused;
    trial[changed] = value;
    return check(trial, carries_on).has_value();
  });
  return say("use-instead", "{why}: use {allowed}",
             {{"why", text}, {"allowed", protocol::say_allowed(narrowed)}});
}

Result<> SceneRun::use_preset(std::size_t preset, Seats kept) {
  const auto& assignments = model_.preset_values(preset);
  auto values = settings_.with(assignments, settings_.after_reset(kept)).value();
  if (const auto sound = check(values, false); !sound)
    return fail(say("preset-refused", "here, that preset {why}", {{"why", sound.error()}}));
  auto before = settings_.values();
  settings_.store(std::move(values));
  if (auto taken = take_particles(); !taken) {
    settings_.store(std::move(before));
    return taken;
  }
  scene_->restart();
  begin_run(Phase::running);
  return {};
}

void SceneRun::perform(std::size_t action) {
  model_.perform(action);
  sample();
}

// If the scene refuses the settings that a drag leads to, such as start angles that overlap, they stay as
// they were.
void SceneRun::drag(std::size_t handle, double x_m, double y_m) {
  const auto* drag_handler = model_.drag_handler(handle);
  if (drag_handler == nullptr || is_locked(handle) || now_.phase == Phase::failed) return;
  const auto changes = drag_handler->move(x_m, y_m);
  if (drag_handler->sets_start && (now_.time_s > 0 || now_.phase != Phase::paused) &&
      now_.phase != Phase::waiting) {
    scene_->restart();
    begin_run(now_.phase == Phase::paused ? Phase::paused : Phase::waiting);
  } else if (drag_handler->release && now_.phase == Phase::finished) {
    now_.phase = Phase::running;
  }
  if (settings_.with(changes, settings_.values()) != settings_.values()) (void)set(changes);
  sample();
}

void SceneRun::release(std::size_t handle) {
  const auto* drag_handler = model_.drag_handler(handle);
  if (drag_handler == nullptr || !drag_handler->release) return;
  if (now_.phase == Phase::waiting) now_.phase = Phase::running;
  // These become the start conditions, so that Restart repeats the drop. They are only stored, as the scene
  // is already in that state.
  const auto values = settings_.with(drag_handler->release(), settings_.values());
  if (values && !is_locked(handle) && check(*values, false)) settings_.store(*values);
  sample();
}

Result<> SceneRun::start() {
  if (auto taken = take_particles(); !taken) return taken;
  if (now_.phase == Phase::failed) restart();
  if (now_.phase == Phase::finished) {
    scene_->repeat();
    begin_run(Phase::running);
  }
  now_.phase = Phase::running;
  return {};
}

void SceneRun::pause() {
  if (now_.phase == Phase::running || now_.phase == Phase::waiting) now_.phase = Phase::paused;
}

void SceneRun::restart() {
  scene_->restart();
  begin_run(now_.phase == Phase::paused || now_.phase == Phase::waiting ? now_.phase : Phase::running);
}

Result<> SceneRun::reset(Seats kept) {
  auto values = settings_.after_reset(kept);
  if (const auto sound = check(values, false, false); !sound)
    return fail(say("reset-refused", "with the locked settings as they are, a reset {why}",
                    {{"why", sound.error()}}));
  start_afresh(std::move(values));
  return {};
}

void SceneRun::give_up_particles() {
  if (particles_.held() == 0) return;
  keep_particles(0);
  scene_->restart();
  begin_run(Phase::waiting);
}

Result<> SceneRun::set_keys(const Keys& keys) {
  if (keys.pressed.any() && (now_.phase == Phase::waiting || now_.phase == Phase::finished)) {
    if (auto taken = take_particles(); !taken) return taken;
    now_.phase = Phase::running;
  }
  if (now_.phase != Phase::running || (keys.down == down_ && keys.pressed.none())) return {};
  down_ = keys.down;
  scene_->set_keys(keys);
  sample();
  return {};
}

double SceneRun::advance(double dt_s, const std::function<bool()>& out_of_time) {
  return now_.phase == Phase::running ? step(dt_s, out_of_time) : dt_s;
}

void SceneRun::finish_moment() {
  scene_->finish_moment();
  sample();
}

Result<> SceneRun::step_once(double dt_s, const std::function<bool()>& out_of_time) {
  if (auto taken = take_particles(); !taken) return taken;
  pause();
  if (now_.phase != Phase::paused) return {};
  if (std::exchange(down_, {}).any()) scene_->set_keys({});
  step(dt_s, out_of_time);
  return {};
}

double SceneRun::step(double dt_s, const std::function<bool()>& out_of_time) {
  // Each event is repeated for a while, in case snapshots are lost. Their number is capped to fit a datagram.
  constexpr double event_lasts_s = 0.25;
  constexpr std::ptrdiff_t most_events = 8;
  dt_s = scene_->step_until(dt_s, out_of_time);
  auto& events = now_.events;
  std::erase_if(events,
                [this](const protocol::Event& event) { return now_.time_s - event.time_s > event_lasts_s; });
  for (auto event : scene_->take_events()) {
    event.number = ++last_event_;
    event.time_s += now_.time_s;
    events.push_back(event);
  }
  if (std::ssize(events) > most_events) events.erase(events.begin(), events.end() - most_events);

  now_.time_s += dt_s;
  if (down_.none() && scene_->has_come_to_rest()) now_.phase = Phase::finished;
  sample();
  return dt_s;
}

void SceneRun::sample() {
  const auto ending = scene_->ending();
  if (ending && (now_.phase == Phase::running || now_.phase == Phase::paused)) now_.phase = Phase::finished;
  if (!model_.sample(now_) || (ending && ending->is_failure)) now_.phase = Phase::failed;
}

}  // namespace physroom::scenes
