#include "client/session/path.hpp"

#include <algorithm>
#include <utility>

namespace physroom::session {

bool Path::take_probe(Instant now) {
  if (uses_udp_ || wanted_ == Transport::tcp || now < next_probe_) return false;
  next_probe_ = now + probe_interval_;
  probe_interval_ = std::min<Duration>(probe_interval_ * 5 / 4, 3s);
  return true;
}

void Path::challenged(std::uint64_t nonce, Instant now) {
  if (wanted_ == Transport::tcp) return;
  proof_ = nonce;
  if (!std::exchange(uses_udp_, true)) confirmed_at_ = now;
}

void Path::confirmed(std::uint32_t input, Instant now) {
  if (input <= confirmed_input_) return;
  confirmed_input_ = input;
  confirmed_at_ = now;
}

// Each failure doubles the wait before the next try. A network that passes small probes and drops
// snapshots would otherwise freeze the picture every second.
bool Path::fall_back(Duration round_trip, Instant now) {
  constexpr Duration patience = 450ms;
  if (!uses_udp_ || wanted_ != Transport::automatic || now - confirmed_at_ < patience + round_trip)
    return false;
  uses_udp_ = false;
  next_probe_ = now + rest_after_failure_;
  rest_after_failure_ = std::min<Duration>(2 * rest_after_failure_, 60s);
  return true;
}

}  // namespace physroom::session
