#include "server/scenes/scene_run.hpp"

namespace physroom::scenes {

using protocol::Phase;

SceneRun::SceneRun(const Entry& entry, std::uint64_t seed, std::uint16_t number) : scene_(entry.make()) {
  scene_->seed(seed);
  scene_->declare(settings_);
  scene_->restart();
  plan_.description = {.id = number + 1U,
                       .scene = std::string(entry.name),
                       .title = std::string(entry.title),
                       .settings = settings_.declared()};
  scene_->describe(plan_);
  now_.description = plan_.description.id;
  sample();
}

Result<> SceneRun::set(std::span<const protocol::Assignment> assignments) {
  return settings_.with(assignments, settings_.values()).map([this](Settings::Values values) {
    settings_.store(std::move(values));
    scene_->settings_changed();
    sample();
  });
}

void SceneRun::use_preset(std::size_t preset) {
  settings_.store(settings_.with(plan_.preset_values(preset), settings_.defaults()).value());
  restart();
}

void SceneRun::perform(std::size_t action) {
  plan_.perform(action);
  sample();
}

void SceneRun::start() {
  if (now_.phase == Phase::failed) restart();
  now_.phase = Phase::running;
}

void SceneRun::pause() {
  if (now_.phase == Phase::running) now_.phase = Phase::paused;
}

void SceneRun::restart() {
  scene_->restart();
  down_.reset();
  now_.time_s = 0;
  ++now_.run;
  if (now_.phase != Phase::paused) now_.phase = Phase::running;
  sample();
}

void SceneRun::reset() {
  settings_.store(settings_.defaults());
  restart();
}

void SceneRun::set_keys(const Keys& keys) {
  if (now_.phase != Phase::running || (keys.down == down_ && keys.pressed.none())) return;
  down_ = keys.down;
  scene_->set_keys(keys);
  sample();
}

void SceneRun::advance(double dt_s) {
  if (now_.phase == Phase::running) step(dt_s);
}

void SceneRun::step_once(double dt_s) {
  pause();
  if (now_.phase == Phase::paused) step(dt_s);
}

void SceneRun::step(double dt_s) {
  scene_->step(dt_s);
  now_.time_s += dt_s;
  sample();
}

void SceneRun::sample() {
  if (!plan_.sample(now_)) now_.phase = Phase::failed;
}

}  // namespace physroom::scenes
