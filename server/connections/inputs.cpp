#include "server/connections/inputs.hpp"

#include "protocol/codec.hpp"

namespace physroom::server {
namespace {

/// Says whether the input is the newest so far.
bool apply_input(Participant& participant, const protocol::Input& input, const TickSchedule& schedule,
                 Instant now) {
  auto& presence = *participant.presence();
  participant.unconfirmed.reset();
  const bool is_newest = input.sequence > presence.input.sequence;
  presence.input_buffer.receive(input, is_newest, now);
  if (!is_newest) return false;
  // Whatever was lost may have been particles, whose next round takes this long.
  constexpr Duration particle_round = 5500ms;
  if (input.missed > presence.input.missed && !presence.delta_feed.is_quiet())
    presence.repeats_particles_until = now + particle_round;
  presence.input = {
      .sequence = input.sequence, .clock_us = input.clock_us, .arrived = now, .missed = input.missed};
  if (input.seen <= schedule.tick()) presence.delta_feed.note_input(input);
  if (input.seen != Tick{} && input.seen <= schedule.tick()) {
    presence.throttle.acknowledge(schedule.time_of(input.seen), now);
    presence.particle_budget.acknowledge(schedule.time_of(input.seen), input.missed, now);
  }
  if (input.camera) participant.camera = *input.camera;
  return true;
}

}  // namespace

void receive_input(Participant& participant, const protocol::Input& input, const TickSchedule& schedule,
                   Instant now) {
  if (apply_input(participant, input, schedule, now)) participant.presence()->route.use_stream();
}

void receive_datagram(const Peer& peer, ByteView datagram, ConnectionTable& connections,
                      const TickSchedule& schedule, Instant now) {
  using namespace protocol;
  // A plain datagram begins with its size, which is nobody's link.
  auto* sealer = connections.find(DatagramSeal::link_of(datagram));
  auto* seal = sealer != nullptr ? &sealer->participant->presence()->seal : nullptr;
  const auto opened = seal != nullptr && *seal ? (*seal)->open(datagram) : std::nullopt;
  if (sealer != nullptr ? !opened : datagram.size() > max_datagram_bytes) return;
  const auto message = decode_to_server(opened ? ByteView(*opened) : datagram).value_or(std::nullopt);
  if (!message) return;
  const auto* input = std::get_if<Input>(&*message);
  const auto* probe = std::get_if<Probe>(&*message);
  if (input == nullptr && probe == nullptr) return;
  auto* connection =
      sealer != nullptr ? sealer : connections.find(input != nullptr ? input->link : probe->link);
  if (connection == nullptr) return;
  auto& presence = *connection->participant->presence();
  if ((presence.seal && !opened) || !connection->datagram_limiter.try_charge(message_cost, now)) return;

  auto& route = presence.route;
  if (input != nullptr) {
    connection->deadline = now + silence_time;
    const bool is_newest = apply_input(*connection->participant, *input, schedule, now);
    if (route.is_proven(peer, input->proof)) {
      if (is_newest) route.use_datagrams();
      return;
    }
  }
  const auto challenge = encode(route.challenge(peer));
  // An answer that is no larger than the datagram cannot amplify an attack on a forged address.
  if (challenge.size() <= (opened ? opened->size() : datagram.size()))
    connections.send_datagram(presence, peer, challenge);
}

}  // namespace physroom::server
