#pragma once

#include <cstdint>

#include "common/time.hpp"

namespace physroom::session {

enum class Transport : std::uint8_t { automatic, udp, tcp };

/// Decides whether one connection's inputs go over TCP or UDP. The server answers the same way.
class TransportSelector {
 public:
  explicit TransportSelector(Transport wanted) : wanted_(wanted) {}

  bool uses_udp() const { return uses_udp_; }
  /// False while UDP is the only transport allowed, and has not yet been shown to work.
  bool can_send() const { return uses_udp_ || wanted_ != Transport::udp; }
  std::uint64_t proof() const { return proof_; }

  /// Whether to send a probe now.
  bool take_probe(Instant now);
  /// A challenge shows that datagrams pass both ways.
  void challenged(std::uint64_t nonce, Instant now);
  /// A datagram acknowledged this input.
  void confirmed(std::uint32_t input, Instant now);
  /// Whether UDP is in use, and no input has been acknowledged for this long.
  bool is_unconfirmed_for(Duration time, Instant now) const {
    return uses_udp_ && now - confirmed_at_ > time;
  }
  /// Goes back to TCP if UDP has died in either direction, and says whether it did.
  bool fall_back(Duration round_trip, Instant now);

 private:
  Transport wanted_;
  bool uses_udp_ = false;
  std::uint64_t proof_ = 0;
  std::uint32_t confirmed_input_ = 0;
  Instant confirmed_at_;
  Instant next_probe_;
  Duration probe_interval_ = 100ms;
  Duration backoff_ = 1s;
};

}  // namespace physroom::session
