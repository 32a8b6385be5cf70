#include "client/session/controls.hpp"

#include "client/session/viewer_constants.hpp"

namespace physroom::session {

void Controls::hold(KeySet keys, std::optional<protocol::Drag> drag) {
  urgent_ |= std::exchange(drag_, drag) != drag;
  for (std::uint8_t key = 0; key < key_count; ++key) {
    if (keys[key] == keys_[key]) continue;
    if (edges_.size() == protocol::max_key_edges) edges_.erase(edges_.begin());
    edges_.push_back({.number = ++last_edge_, .key = key, .down = keys[key]});
    urgent_ = true;
  }
  keys_ = keys;
  grip_is_fresh_ = true;
}

void Controls::turn(const protocol::Camera& camera) {
  camera_moved_ |= std::exchange(camera_, camera) != camera;
}

void Controls::acknowledged(std::uint32_t edge) {
  std::erase_if(edges_, [&](const protocol::KeyEdge& each) { return each.number <= edge; });
}

void Controls::start_over() {
  edges_.clear();
  grip_is_fresh_ = is_quiet_ = false;
  hurry();
}

Duration Controls::interval(bool is_overdue) const {
  if (!edges_.empty() || camera_moved_) return busy_input_interval;
  if (is_overdue) return urgent_input_interval;
  return is_quiet_ && !owes_answer_ ? rest_input_interval : idle_input_interval;
}

std::optional<protocol::Input> Controls::take_input(Instant now, bool is_overdue) {
  constexpr Duration renewal = 30ms;  // a dozen in a row must be lost before the lease runs out
  // The held keys (the grip) are sent at once or not at all. If they were sent later, they could renew the
  // lease after the window's thread had stopped.
  const bool has_grip = std::exchange(grip_is_fresh_, false);
  const bool renews = has_grip && (keys_.any() || drag_) && now - last_grip_ >= renewal;
  if (!urgent_ && !renews && now - last_sent_ < interval(is_overdue)) return std::nullopt;
  urgent_ = camera_moved_ = owes_answer_ = false;
  last_sent_ = now;
  protocol::Input input{.sequence = ++sequence_,
                        .edges = edges_,
                        .camera = camera_,
                        .hidden = is_hidden_,
                        .urgent = is_overdue};
  if (has_grip) {
    input.grip = {.keys = static_cast<std::uint8_t>(keys_.to_ulong()), .drag = drag_};
    last_grip_ = now;
  }
  return input;
}

}  // namespace physroom::session
