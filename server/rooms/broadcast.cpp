#include "server/rooms/broadcast.hpp"

#include "protocol/codec.hpp"
#include "server/rooms/room.hpp"

namespace physroom::rooms {
namespace {

template <class Revision>
bool is_news(std::optional<Revision>& told, const Revision& revision) {
  return std::exchange(told, revision) != revision;
}

protocol::Frame frame_for(const Viewer& viewer, const Presence& presence, Instant now) {
  const auto* leader = viewer.room->followed_by(viewer);
  return {.input = presence.input.sequence,
          .edge = presence.hand.last_edge(),
          .echo_us = presence.input.clock_us + (now - presence.input.arrived) / 1us,
          .camera = leader != nullptr ? std::optional(leader->camera) : std::nullopt,
          .sent = presence.ration.sent()};
}

}  // namespace

std::size_t send_news(Viewer& viewer, Outlet& outlet) {
  if (!viewer.presence) return 0;
  auto& told = viewer.presence->told;
  auto& room = *viewer.room;
  auto& station = room.station(viewer.scene);
  Bytes news;
  const auto tell = [&](const protocol::ToViewer& message) { protocol::encode_onto(news, message); };
  if (is_news(told.roster, room.roster_revision())) tell(room.roster_for(viewer));
  if (is_news(told.briefing, room.briefing_revision())) tell(room.briefing_for(viewer));
  if (is_news(told.table, room.table_for(viewer))) tell(room.table_for(viewer));
  if (is_news(told.description, station.run().description().id)) {
    tell(station.description(viewer.teacher));
    told.values.reset();
  }
  if (is_news(told.values, station.values_revision())) tell(station.values(viewer.teacher));
  if (!news.empty()) outlet.send(viewer.presence->connection, news);
  return news.size();
}

void broadcast_to(Viewer& viewer, const TickSchedule& schedule, Instant now, Outlet& outlet) {
  if (!viewer.presence) return;
  auto& presence = *viewer.presence;
  auto& station = viewer.room->station(viewer.scene);
  // A description cannot wait, as snapshots are of no use without it. Whoever changed it is held back
  // instead.
  if (presence.told.description != station.run().description().id) {
    send_news(viewer, outlet);
  } else if (presence.news.has_room(now)) {
    presence.news.charge(cost_of(send_news(viewer, outlet), protocol::news_bytes_per_second), now);
  }
  if (!presence.route.is_chosen() || !presence.pacer.admit(schedule.time_of(schedule.tick()))) return;

  thread_local Bytes bytes;  // kept, so that it is not allocated for each viewer
  bytes.clear();
  protocol::encode_onto(bytes, frame_for(viewer, presence, now));
  append(bytes, station.snapshot(viewer.teacher, schedule.tick(), now));
  const auto peer = presence.route.peer();
  if (peer) outlet.send_datagram(*peer, bytes);

  std::uint32_t messages = 1;
  for (const auto& batch : station.particles(schedule.tick(), schedule.rate_hz())) {
    if (batch.rank >= presence.ration.particles()) continue;
    ++messages;
    peer ? outlet.send_datagram(*peer, batch.message) : append(bytes, batch.message);
  }
  presence.ration.note_sent(messages, station.run().cloud().size());
  if (!peer) outlet.send(presence.connection, bytes);
}

}  // namespace physroom::rooms
