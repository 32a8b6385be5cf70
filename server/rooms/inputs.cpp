#include "server/rooms/inputs.hpp"

#include "protocol/codec.hpp"

namespace physroom::rooms {
namespace {

using namespace protocol;

/// For a viewer that is on a connection.
Presence& presence_of(Viewer& viewer) {
  if (!viewer.presence) throw std::logic_error("a connected viewer has no presence");
  return *viewer.presence;
}

/// Says whether the input is the newest so far.
bool apply(Viewer& viewer, const Input& input, const TickSchedule& schedule, Instant now) {
  auto& presence = presence_of(viewer);
  viewer.unconfirmed.reset();
  const bool is_newest = input.sequence > presence.input.sequence;
  presence.hand.receive(input, is_newest, now);
  if (!is_newest) return false;
  presence.input = {.sequence = input.sequence, .clock_us = input.clock_us, .arrived = now};
  if (input.seen != Tick{} && input.seen <= schedule.tick()) {
    presence.pacer.acknowledge(schedule.time_of(input.seen), now);
    presence.ration.acknowledge(schedule.time_of(input.seen), input.missed, now);
  }
  if (input.camera) viewer.camera = *input.camera;
  return true;
}

}  // namespace

void receive_input(Viewer& viewer, const Input& input, const TickSchedule& schedule, Instant now) {
  if (apply(viewer, input, schedule, now)) presence_of(viewer).route.use_stream();
}

void receive_datagram(const Peer& peer, ByteView datagram, Switchboard& board, const TickSchedule& schedule,
                      Instant now) {
  if (datagram.size() > max_datagram_bytes) return;
  const auto message = decode_to_server(datagram).value_or(std::nullopt);
  if (!message) return;
  const auto* input = std::get_if<Input>(&*message);
  const auto* probe = std::get_if<Probe>(&*message);
  if (input == nullptr && probe == nullptr) return;
  auto* connection = board.find(input != nullptr ? input->link : probe->link);
  if (connection == nullptr || !connection->datagram_allowance.spend(message_cost, now)) return;

  auto& route = presence_of(*connection->viewer).route;
  if (input != nullptr) {
    connection->deadline = now + silence_time;
    const bool is_newest = apply(*connection->viewer, *input, schedule, now);
    if (route.is_proven(peer, input->proof)) {
      if (is_newest) route.use_datagrams();
      return;
    }
  }
  const auto challenge = encode(route.challenge(peer));
  if (challenge.size() <= datagram.size()) board.send_datagram(peer, challenge);
}

}  // namespace physroom::rooms
