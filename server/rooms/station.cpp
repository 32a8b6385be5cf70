#include "server/rooms/station.hpp"

#include "protocol/codec.hpp"
#include "server/scenes/veil.hpp"

namespace physroom::rooms {

Station::Station(std::size_t scene, std::uint32_t room_serial, Commons& commons)
    : scene_(scene),
      commons_(commons),
      run_(scenes::catalogue()[scene], commons.next_seed++,
           static_cast<std::uint16_t>(room_serial * scenes::catalogue().size() + scene), &commons.particles) {
  if (commons.course.lesson.terms.contains(scene)) run_.adopt(lesson_terms());
}

scenes::Terms Station::lesson_terms() const {
  const auto& terms = commons_.course.lesson.terms;
  return terms.contains(scene_) ? terms.at(scene_) : run_.settings().defaults();
}

void Station::start_lesson() {
  run_.adopt(lesson_terms());
  speed_ = 1;
  holders_.clear();
  note_change({}, {});
}

void Station::add_keys(const scenes::Keys& keys) {
  keys_.down |= keys.down;
  keys_.pressed |= keys.pressed;
}

void Station::add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag) {
  if (drag.handle >= run_.description().handles.size() || run_.is_locked(drag.handle)) return;
  auto& holder = holders_.try_emplace(drag.handle, Holder{viewer, name}).first->second;
  if (holder.viewer == viewer) holder.drag = drag;
}

void Station::apply_drags() {
  for (auto next = holders_.begin(); next != holders_.end();) {
    auto& [handle, holder] = *next;
    const auto drag = std::exchange(holder.drag, std::nullopt);
    const auto before = run_.settings().values();
    if (drag) {
      run_.drag(handle, drag->x, drag->y);
    } else {
      run_.release(handle);
    }
    if (run_.settings().values() != before)
      note_change(holder.name, "dragged the " + run_.description().handles[handle].label);
    next = drag ? std::next(next) : holders_.erase(next);
  }
}

void Station::step(double real_dt_s, Instant now) {
  double stepped_s = 0;
  history_.forget_old(now);
  if (!is_frozen_ && (run_.phase() == protocol::Phase::running || !holders_.empty() || keys_.pressed.any())) {
    commons_.cpu.give_turn(account_, [&](const CpuBudget::OutOfTime& out_of_time) {
      apply_drags();
      // A press that fell in a turn that was missed still acts.
      keys_.down |= keys_.pressed;
      if (const auto started = run_.set_keys(std::exchange(keys_, {})); !started)
        note_change("A key", "could not start it: " + started.error());
      stepped_s = run_.advance(real_dt_s * speed_, out_of_time) / speed_;
    });
  } else {
    account_ = {};
  }
  keys_.down.reset();
  measure_pace(stepped_s, now);
}

void Station::measure_pace(double stepped_s, Instant now) {
  constexpr Duration window = 500ms;
  constexpr double noticeable = 0.9;
  stepped_since_s_ += stepped_s;
  const bool runs = run_.phase() == protocol::Phase::running && !is_frozen_;
  if (runs && pace_since_ && now - *pace_since_ < window) return;
  const double pace = runs && pace_since_ ? stepped_since_s_ / to_seconds(now - *pace_since_) : 1;
  pace_ = pace < noticeable ? static_cast<float>(pace) : 1;
  pace_since_ = runs ? std::optional(now) : std::nullopt;
  stepped_since_s_ = 0;
}

void Station::note_change(std::string by, std::string change) {
  ++revision_;
  changed_by_ = std::move(by);
  change_ = std::move(change);
}

protocol::Description Station::description(bool for_teacher) const {
  return for_teacher ? run_.description() : scenes::veiled(run_.description());
}

protocol::Values Station::values(bool for_teacher) const {
  protocol::Values message{.scene = run_.description().scene,
                           .speed = speed_,
                           .revision = revision_,
                           .by = changed_by_,
                           .change = change_};
  const auto& settings = run_.settings();
  for (std::size_t i = 0; i < settings.values().size(); ++i) {
    if (for_teacher || !settings.is_hidden(i))
      message.values.push_back({settings.declared()[i].name, settings.values()[i], settings.is_locked(i)});
  }
  for (std::size_t handle = 0; handle < run_.description().handles.size(); ++handle) {
    if (run_.is_locked(handle)) message.locked_handles.push_back(static_cast<std::uint16_t>(handle));
  }
  return message;
}

ByteView Station::snapshot(bool for_teacher, Tick tick, Instant now) {
  using protocol::Phase;
  if (std::exchange(encoded_tick_, tick) != tick) {
    history_.note(run_, tick, now);
    auto snapshot = run_.snapshot();
    if (is_frozen_ && snapshot.phase == Phase::running) snapshot.phase = Phase::paused;
    snapshot.tick = tick;
    snapshot.rate = snapshot.phase == Phase::running ? static_cast<float>(speed_) * pace_ : 0;
    snapshot.pace = pace_;
    veiled_snapshot_.clear();
    if (const auto channels = run_.plan().veiled_channels(); !channels.empty())
      protocol::encode_onto(veiled_snapshot_, scenes::veiled(snapshot, channels));
    encoded_snapshot_.clear();
    protocol::encode_onto(encoded_snapshot_, std::move(snapshot));
  }
  return for_teacher || veiled_snapshot_.empty() ? encoded_snapshot_ : veiled_snapshot_;
}

}  // namespace physroom::rooms
