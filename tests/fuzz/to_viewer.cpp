// Any bytes, to the viewer's decoders as a stream and as datagrams, and on to all that is made of them short
// of OpenGL.

#include "client/instruments/geometry.hpp"
#include "client/instruments/sample_log.hpp"
#include "client/session/picking.hpp"
#include "client/session/session.hpp"
#include "client/session/slider_scale.hpp"
#include "client/session/trails.hpp"
#include "protocol/codec.hpp"
#include "protocol/settings.hpp"
#include "tests/fuzz/fuzz.hpp"

namespace physroom::test {
namespace {

using namespace protocol;

void use_room(const session::RoomState& room) {
  for (int seat = 0; seat <= seats_per_room; ++seat) {
    if (!room.may_use(seat)) room.why_not(seat);
  }
  if (room.table) room.table->csv(CsvStyle::commas);
  if (room.class_list) session::by_room(*room.class_list);
  if (!room.description) return;
  readout_header(*room.description);
  for (const auto& setting : room.description->settings) {
    const double value = room.value(setting.name).value_or(setting.initial);
    (void)parse_value(setting, format_value(setting, value));
    if (is_numeric(setting)) session::value_at(setting, session::share_of(setting, value));
  }
}

void use_picture(session::Picture picture, const session::RoomState& room, session::Trails& trails) {
  for (std::size_t channel = 0; channel < picture.readings.size(); ++channel) picture.reading(channel);
  require(picture.particles.size() <= max_room_particles, "a picture's particles are within the limit");
  const session::Pose pose(std::move(picture));
  trails.add(pose);
  for (const auto& arrow : pose.description().arrows) {
    if (const auto vector = instruments::vector_of(arrow, pose, room))
      instruments::components_of(*vector, arrow, pose);
  }
  for (const auto& line : pose.description().lines) session::points_of(line, pose);
  session::pick(pose, session::Projection(pose, {}, {.size = {800, 600}}), {400, 300}, 8);
}

}  // namespace

void fuzz(ByteView bytes) {
  Instant now(1000h);
  bool is_sealed = false;
  const auto note_keys = [&](const ToViewer& message, Instant /*at*/) {
    if (const auto* welcome = std::get_if<Welcome>(&message)) is_sealed = !welcome->datagram_keys.empty();
  };
  session::Session session({.kept_samples = 150, .tap = note_keys}, now,
                           [](const auto& scene, const auto& snapshot) { readout_row(scene, snapshot); });
  session::Trails trails;
  session.connected(now);
  StreamReader reader(max_to_viewer_bytes);
  reader.feed(bytes);
  while (const auto whole = reader.next().value_or(std::nullopt)) {
    now += 50ms;
    session.received_datagram(*whole, now);
    session.received(*whole, now);
    for (const auto& datagram : session.poll(now).datagrams)
      require(is_sealed || decode_to_server(datagram).has_value(), "all that a viewer sends decodes");
    if (auto picture = session.picture(now)) use_picture(*std::move(picture), session.room(), trails);
  }
  use_room(session.room());
  instruments::SampleLog log;
  for (const auto& sample : session.take_samples(INFINITY)) log.add(sample);
  if (log.description() != nullptr && !log.description()->channels.empty()) log.trace(no_index, 0, 10);
  log.csv(10, CsvStyle::semicolons);
  session.received_datagram(bytes, now);
  session.received(bytes.last(reader.unread()), now);
}

}  // namespace physroom::test
