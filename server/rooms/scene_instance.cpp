#include "server/rooms/scene_instance.hpp"

#include <spdlog/spdlog.h>

#include "common/name_lookup.hpp"
#include "common/text.hpp"
#include "server/scenes/placeholder_scene.hpp"
#include "server/snapshots/redaction.hpp"

namespace physroom::server {
namespace {

Message stopped_as(const Message& why) { return say("stopped", "stopped, as {why}", {{"why", why}}); }
Message refusal_after(const Message& why) {
  return say("scene-stopped", "the scene stopped, as {why}", {{"why", why}});
}

bool is_alike(const scenes::SettingsPolicy& first, const scenes::SettingsPolicy& second,
              std::size_t setting) {
  return setting < std::min(first.values.size(), second.values.size()) &&
         first.values[setting] == second.values[setting] && first.access[setting] == second.access[setting];
}

}  // namespace

// An exception's own text may quote a hidden value, so only the log gets it.
template <class Work>
bool SceneInstance::contain(const Work& work) {
  const auto unexplained = [] { return say("scene-error", "it met an error, which is in the server's log"); };
  try {
    work();
    const auto& description = run_->description();
    if (std::exchange(checked_description_, description.id) != description.id) check_size(description);
    return true;
  } catch (const MessageTooLarge& error) {
    stop(error.what(), error.what());
  } catch (const std::exception& error) {
    stop(unexplained(), error.what());
  } catch (...) {
    stop(unexplained(), "an exception of an unknown type");
  }
  return false;
}

SceneInstance::SceneInstance(scenes::SceneDefinition scene, SceneFactory& factory, RoomSetup setup,
                             std::string room)
    : scene_(std::move(scene)),
      factory_(factory),
      lesson_(std::move(setup.settings)),
      filter_(factory.filter_for(setup.readouts)),
      room_(std::move(room)) {
  contain([this] { run_ = make_run(); });
}

// A description that is too large from the start may be so for its settings, which a placeholder would copy.
// So it is refused here, before the run is kept.
std::unique_ptr<scenes::SceneRun> SceneInstance::make_run() {
  auto run = factory_.make(scene_);
  if (lesson_) run->adopt(*lesson_);
  check_size(run->description());
  checked_description_ = run->description().id;
  return run;
}

void SceneInstance::stop(Message cause, std::string_view details) {
  spdlog::error("stopped the scene {} in room {}: {}", quote(scene_.name), quote(room_), details);
  stop_cause_ = std::move(cause);
  auto placeholder = factory_.make(
      scenes::placeholder_for(scene_, run_ ? run_->settings().declared() : std::vector<protocol::Setting>(),
                              "Stopped: " + stop_cause_.english));
  if (run_) argument(placeholder->copy_settings(run_->settings()));
  run_ = std::move(placeholder);
  apply_unrestored();
  run_->mark_failed();
  checked_description_ = run_->description().id;
  holders_.clear();
  announce("The scene", stopped_as(stop_cause_));
}

void SceneInstance::resume() {
  auto run = make_run();
  if (!was_never_made()) argument(run->copy_settings(run_->settings()));
  // With too few particles left it waits for a click, which is then refused with the reason.
  if (run_->phase() == protocol::Phase::running) (void)run->start();
  run_ = std::move(run);
  ended_run_.reset();
  stop_cause_ = {};
  apply_unrestored();
}

SavedSettings SceneInstance::saved_settings() const {
  return was_never_made() ? unrestored_ : settings_to_save(*run_, lesson_policy());
}

void SceneInstance::restore_settings(SavedSettings saved) {
  unrestored_ = std::move(saved);
  contain([this] { apply_unrestored(); });
}

// If the scene throws at them, stop() calls this again for the placeholder.
void SceneInstance::apply_unrestored() {
  if (unrestored_.empty() || was_never_made()) return;
  if (const auto done = server::restore_settings(unrestored_, *run_); !done)
    spdlog::warn("room {} is back at the lesson's values in {}: {}", quote(room_), scene_.name, done.error());
  unrestored_.clear();
}

scenes::SettingsPolicy SceneInstance::lesson_policy() const {
  return lesson_ ? *lesson_ : run_->settings().defaults();
}

Verdict<Message> SceneInstance::change(const std::string& by, const Change& make) {
  attention_ = Attention::unseen;
  Verdict<Message> done;
  const bool survived = contain([&] {
    const auto resets = run_->resets();
    done = make({*run_, speed_});
    if (run_->resets() != resets) note_reset();
    if (is_stopped() && run_->phase() != protocol::Phase::failed) resume();
  });
  if (!survived) return bad_value(refusal_after(stop_cause_));
  if (done) announce_deed(by, *done);
  if (done) contain([this] { announce_ending(); });
  return done;
}

Result<> SceneInstance::try_out(const scenes::Assignments& values) {
  Result<> verdict;
  if (!contain([&] { verdict = run_->try_out(values).map([](const auto& /*values*/) {}); }))
    return fail(refusal_after(stop_cause_));
  return verdict;
}

void SceneInstance::start_lesson(RoomSetup setup) {
  lesson_ = std::move(setup.settings);
  filter_ = factory_.filter_for(setup.readouts);
  unrestored_.clear();
  speed_ = 1;
  note_reset();
  announce({}, {});
  if (std::exchange(stop_cause_, {}).empty()) {
    contain([this] { run_->adopt(lesson_policy()); });
  } else {
    run_.reset();  // the placeholder has the last lesson's settings
    contain([this] { run_ = make_run(); });
  }
}

void SceneInstance::change_setup(RoomSetup setup) {
  const auto before = lesson_policy();
  auto kept = saved_settings();
  start_lesson(std::move(setup));
  const auto after = lesson_policy();
  std::erase_if(kept, [&](const store::Setting& each) {
    const auto index = look_up("setting", each.name, run_->settings().declared());
    return !index || !is_alike(before, after, *index);
  });
  restore_settings(std::move(kept));
}

std::vector<double> SceneInstance::values_under(const scenes::SettingsPolicy& policy) const {
  auto values = policy.values;
  const auto present = lesson_policy();
  for (std::size_t i = 0; i < std::min(values.size(), run_->settings().values().size()); ++i) {
    if (is_alike(present, policy, i)) values[i] = run_->settings().values()[i];
  }
  return values;
}

void SceneInstance::note_reset() {
  ++resets_;
  for (auto& [handle, holder] : holders_) holder.is_cancelled = true;
}

void SceneInstance::give_up_particles() {
  contain([this] { run_->give_up_particles(); });
}

void SceneInstance::add_keys(const scenes::Keys& keys) {
  keys_.down |= keys.down;
  keys_.pressed |= keys.pressed;
}

void SceneInstance::add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag,
                             scenes::Seats others) {
  contain([&] {
    if (drag.handle >= run_->description().handles.size() || run_->is_locked(drag.handle) ||
        run_->is_owned(drag.handle, others))
      return;
    auto& holder = holders_.try_emplace(drag.handle, Holder{viewer, name}).first->second;
    if (holder.viewer == viewer) holder.drag = drag;
  });
}

void SceneInstance::apply_drags() {
  for (auto next = holders_.begin(); next != holders_.end();) {
    auto& [handle, holder] = *next;
    const auto drag = std::exchange(holder.drag, std::nullopt);
    const auto before = run_->settings().values();
    if (!holder.is_cancelled) drag ? run_->drag(handle, drag->x, drag->y) : run_->release(handle);
    if (run_->settings().values() != before)
      announce_deed(holder.name,
                    say("dragged", "dragged the {thing}",
                        {{"thing", Insert::term(run_->description().handles.at(handle).label)}}));
    next = drag ? std::next(next) : holders_.erase(next);
  }
}

void SceneInstance::step(double real_dt_s, CpuBudget& budget, Instant now) {
  double stepped_s = 0;
  history_.forget_old(now);
  if (is_running() || (!is_frozen_ && (!holders_.empty() || keys_.pressed.any()))) {
    account_.catches_up = scene_.file != nullptr;
    budget.give_turn(account_, [&](const CpuBudget::OutOfTime& out_of_time) {
      contain([&] { stepped_s = advance(account_.step_s(real_dt_s), out_of_time); });
    });
  } else {
    account_ = {};
  }
  keys_.down.reset();
  measure_pace(account_.note_step(real_dt_s, stepped_s, is_running()), now);
  if (attention_ == Attention::watched) attention_ = Attention::left;
}

void SceneInstance::suspend() {
  account_ = {};
  pace_ = 1;
  pace_since_.reset();
}

bool SceneInstance::is_running() const {
  return !is_frozen_ && (!scene_.file || attention_ != Attention::left) &&
         run_->phase() == protocol::Phase::running;
}

/// Gives the real time that the step covered, which is less than asked if the scene's turn ran out.
double SceneInstance::advance(double real_dt_s, const CpuBudget::OutOfTime& out_of_time) {
  apply_drags();
  // A key that was pressed and released while the scene missed its turns still acts.
  keys_.down |= keys_.pressed;
  if (const auto started = run_->set_keys(std::exchange(keys_, {})); !started)
    announce("A key", say("key-failed", "could not start it: {why}", {{"why", started.error()}}));
  const double scene_s_per_s = speed_ * run_->playback();
  const double stepped_s = run_->advance(real_dt_s * scene_s_per_s, out_of_time) / scene_s_per_s;
  announce_ending();
  return stepped_s;
}

// Why a run failed may hang on a hidden value, but names none.
void SceneInstance::announce_ending() {
  const auto phase = run_->phase();
  if ((phase != protocol::Phase::failed && phase != protocol::Phase::finished) || is_stopped()) return;
  if (std::exchange(ended_run_, run_->snapshot().run) == run_->snapshot().run) return;
  const auto why = run_->ending().value_or(scenes::Ending()).why;
  if (phase == protocol::Phase::failed)
    return announce("The scene", stopped_as(why.empty() ? say("overflowed", "its numbers overflowed") : why));
  if (!why.empty()) announce("The run", say("finished", "finished, as {why}", {{"why", why}}));
}

// The pace is the time that was stepped, or that will be made up for, over the real time that passed, in each
// half second.
void SceneInstance::measure_pace(double stepped_s, Instant now) {
  constexpr Duration window = 500ms;
  constexpr double noticeable = 0.9;
  stepped_since_s_ += stepped_s;
  const bool runs = is_running();
  if (runs && pace_since_ && now - *pace_since_ < window) return;
  const double pace = runs && pace_since_ ? stepped_since_s_ / to_seconds(now - *pace_since_) : 1;
  pace_ = pace < noticeable ? static_cast<float>(pace) : 1;
  pace_since_ = runs ? std::optional(now) : std::nullopt;
  stepped_since_s_ = 0;
}

void SceneInstance::announce(std::string by, Message change) {
  ++revision_;
  changed_by_ = std::move(by);
  change_ = std::move(change);
}

void SceneInstance::announce_deed(const std::string& by, const Message& deed) {
  announce(by, say("deed", "{deed}", {{"by", by}, {"deed", deed}}));
}

protocol::Description SceneInstance::description(bool with_hidden) const {
  auto description = filter_ ? filter_->describe(run_->description(), with_hidden) : run_->description();
  return with_hidden ? description : redacted(std::move(description));
}

protocol::Values SceneInstance::values(bool with_hidden) {
  protocol::Values message;
  if (!contain([&] { run_->list_locked(message); })) message = {};
  message.scene = scene_.name;
  message.speed = speed_;
  message.revision = revision_;
  message.by = changed_by_;
  message.change = change_.english;
  message.wording = change_.wording;
  message.resets = resets_;
  const auto& settings = run_->settings();
  for (std::size_t i = 0; i < settings.values().size(); ++i) {
    if (with_hidden || !settings.is_hidden(i))
      message.values.push_back({settings.declared()[i].name, settings.values()[i], settings.is_locked(i)});
  }
  return message;
}

TrackedSnapshot& SceneInstance::snapshot(bool with_hidden, SnapshotHistory::Place place, Tick tick,
                                         int tick_rate_hz, Instant now) {
  const auto take = [&] { take_snapshot(place, tick, tick_rate_hz, now); };
  if (std::exchange(snapshot_tick_, tick) != tick && !contain(take)) take();  // now the placeholder's
  return snapshot_encoder_.version(with_hidden);
}

void SceneInstance::take_snapshot(SnapshotHistory::Place place, Tick tick, int tick_rate_hz, Instant now) {
  using protocol::Phase;
  auto snapshot = run_->snapshot();
  if (is_frozen_ && snapshot.phase == Phase::running) snapshot.phase = Phase::paused;
  snapshot.tick = tick;
  snapshot.rate =
      snapshot.phase == Phase::running ? static_cast<float>(speed_ * run_->playback()) * pace_ : 0;
  snapshot.pace = pace_;
  const auto redacted_channels = run_->model().redacted_channels();
  std::optional<protocol::Snapshot> for_students;
  if (filter_ || !redacted_channels.empty()) for_students = redacted(snapshot, redacted_channels);
  if (filter_) {
    filter_->measure(run_->description(), snapshot);
    for_students = filter_->for_students(std::move(for_students).value_or(snapshot));
    snapshot = filter_->for_teacher(std::move(snapshot));
  }
  snapshot_encoder_.update(std::move(snapshot), std::move(for_students), tick_rate_hz);
  // A stopped scene has no measurements to record.
  if (!is_stopped()) history_.note(*run_, filter_.get(), place, tick, now);
}

scenes::ParticleCloud SceneInstance::cloud() {
  scenes::ParticleCloud cloud;
  if (!contain([&] { cloud = run_->cloud(); })) return {};
  cloud.is_predictable = cloud.is_predictable && !filter_;  // what acts on them is a readout too
  return cloud;
}

const ParticleEncoder::Output& SceneInstance::particle_samples(Tick tick, int tick_rate_hz) {
  const auto encode = [&] { particle_encoder_.encode(*run_, tick, tick_rate_hz); };
  if (!contain(encode)) encode();  // now the placeholder's, which has none
  return particle_encoder_.output();
}

// A stopped scene cannot say which readouts reveal its hidden settings, so then all of them count as secret.
SceneInstance::SecretTest SceneInstance::secret_test() {
  SecretTest test;
  if (!is_stopped()) contain([&] { test = std::bind_front(&RowSchema::is_secret, RowSchema(*run_)); });
  if (test) return test;
  const auto access = was_never_made() ? lesson_policy().access : run_->settings().policy().access;
  const bool hides = has_hidden(unrestored_) || std::ranges::count(access, scenes::Access::hidden) > 0;
  return [hides](std::string_view /*column*/, int /*seat*/) { return hides; };
}

}  // namespace physroom::server
