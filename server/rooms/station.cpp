#include "server/rooms/station.hpp"

#include "protocol/codec.hpp"
#include "server/rooms/secrets.hpp"

namespace physroom::rooms {

Station::Station(std::size_t scene)
    : run_(scenes::catalogue()[scene], random_id(), static_cast<std::uint16_t>(scene)) {}

void Station::add_keys(const scenes::Keys& keys) {
  keys_.down |= keys.down;
  keys_.pressed |= keys.pressed;
}

void Station::step(double real_dt_s) {
  run_.set_keys(std::exchange(keys_, {}));
  run_.advance(real_dt_s * speed_);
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
    snapshot.rate = snapshot.phase == protocol::Phase::running ? static_cast<float>(speed_) : 0;
    encoded_snapshot_ = protocol::encode(std::move(snapshot));
  }
  return encoded_snapshot_;
}

}  // namespace physroom::rooms
