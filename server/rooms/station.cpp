#include "server/rooms/station.hpp"

#include "protocol/codec.hpp"

namespace physroom::rooms {

Station::Station(std::size_t scene, Commons& commons)
    : run_(scenes::catalogue()[scene], commons.next_seed++, static_cast<std::uint16_t>(scene),
           &commons.particles),
      cpu_(commons.cpu) {}

void Station::add_keys(const scenes::Keys& keys) {
  keys_.down |= keys.down;
  keys_.pressed |= keys.pressed;
}

void Station::add_drag(protocol::ViewerId viewer, const std::string& name, const protocol::Drag& drag) {
  if (drag.handle >= run_.description().handles.size()) return;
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
  if (run_.phase() == protocol::Phase::running || !holders_.empty() || keys_.pressed.any()) {
    cpu_.give_turn(account_, [&](const CpuBudget::OutOfTime& out_of_time) {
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
  const bool runs = run_.phase() == protocol::Phase::running;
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

protocol::Values Station::values() const {
  protocol::Values message{.scene = run_.description().scene,
                           .speed = speed_,
                           .revision = revision_,
                           .by = changed_by_,
                           .change = change_};
  const auto& settings = run_.settings();
  for (std::size_t i = 0; i < settings.values().size(); ++i) {
    message.values.push_back({settings.declared()[i].name, settings.values()[i]});
  }
  return message;
}

ByteView Station::snapshot(Tick tick) {
  if (std::exchange(encoded_tick_, tick) != tick) {
    auto snapshot = run_.snapshot();
    snapshot.tick = tick;
    snapshot.rate = snapshot.phase == protocol::Phase::running ? static_cast<float>(speed_) * pace_ : 0;
    snapshot.pace = pace_;
    encoded_snapshot_.clear();
    protocol::encode_onto(encoded_snapshot_, std::move(snapshot));
  }
  return encoded_snapshot_;
}

}  // namespace physroom::rooms
