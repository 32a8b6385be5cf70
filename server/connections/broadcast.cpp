#include "server/connections/broadcast.hpp"

#include "protocol/codec.hpp"
#include "protocol/title_translations.hpp"
#include "server/rooms/room.hpp"

namespace physroom::server {
namespace {

/// Also notes the version as sent.
template <class Version>
bool has_changed(std::optional<Version>& last_sent, const std::type_identity_t<Version>& version) {
  return std::exchange(last_sent, version) != version;
}

void send_held(Presence& presence, ConnectionTable& connections) {
  if (!presence.held.empty()) connections.send(presence.connection, presence.held);
  presence.held.clear();
}

/// A viewer that knows no boxes and no lines is told why a scene file's picture has gaps.
protocol::Description for_revision(protocol::Description description, bool is_from_file,
                                   std::uint16_t revision) {
  if (is_from_file && revision < 2)
    description.labels = {{.at = {.offset = description.view.target},
                           .text = "To see all of this scene, update physroom-viewer or use the web page"}};
  return description;
}

std::size_t send_updates(const Participant& participant, Presence& presence, SceneInstance& scene,
                         ConnectionTable& connections) {
  auto& last = presence.last_sent;
  const auto& room = participant.room();
  Bytes bytes;
  const auto add = [&](const protocol::ToViewer& message) { protocol::encode_onto(bytes, message); };
  if (has_changed(last.roster, room.roster_revision())) add(room.roster_for(participant));
  if (has_changed(last.briefing, room.briefing_version())) {
    add(room.briefing_for(participant));
    // A change of the shelf always changes that too. The first list was in the Welcome.
    const bool has_list = last.library.has_value();
    if (has_changed(last.library, {&room.library(), room.library().edition}) && has_list &&
        presence.revision >= 2)
      add(protocol::SceneList{list_scenes(room.library(), presence.revision)});
  }
  if (has_changed(last.table, room.table_for(participant))) add(room.table_for(participant));
  if (has_changed(last.description, scene.run().description().id)) {
    const auto& translations = scene.definition().translations;
    if (translations && !translations->empty() && presence.revision >= 2)
      add(protocol::Translations{scene.definition().name, *translations});
    add(for_revision(scene.description(participant.sees_hidden()), scene.definition().file != nullptr,
                     presence.revision));
    last.values.reset();
  }
  if (has_changed(last.values, scene.values_revision())) add(scene.values(participant.sees_hidden()));
  if (bytes.empty()) return 0;
  send_held(presence, connections);
  connections.send(presence.connection, bytes);
  return bytes.size();
}

std::optional<protocol::Camera> camera_for(const Participant& participant) {
  const auto* leader = participant.room().followed_by(participant);
  return leader != nullptr ? std::optional(leader->camera) : std::nullopt;
}

protocol::Frame frame_for(const Participant& participant, const Presence& presence, Instant now) {
  return {.input = presence.input.sequence,
          .edge = presence.input_buffer.last_edge(),
          .echo_us = presence.input.clock_us + (now - presence.input.arrived) / 1us,
          .camera = camera_for(participant),
          .sent = presence.particle_budget.sent()};
}

bool predicts(const scenes::ParticleCloud& cloud, const Presence& presence) {
  return cloud.is_predictable && presence.revision >= 1;
}

}  // namespace

std::vector<protocol::SceneEntry> list_scenes(const scenes::SceneLibrary& library, std::uint16_t revision) {
  std::vector<protocol::SceneEntry> entries;
  protocol::TitleTranslations titles;
  for (const auto& scene : library) {
    if (scene.file && revision < 2) continue;
    entries.push_back({scene.name, scene.title, scene.topic});
    if (scene.translations)
      entries.back().translations = titles.take(*scene.translations, scene.title, scene.topic);
  }
  return entries;
}

std::size_t send_updates(Participant& participant, ConnectionTable& connections) {
  auto* presence = participant.presence();
  if (presence == nullptr) return 0;
  return send_updates(participant, *presence, participant.room().scene(participant.scene()), connections);
}

template <class Send>
std::size_t Broadcast::send_particles(SceneInstance& scene, const scenes::ParticleCloud& cloud,
                                      Presence& presence, const Send& send) const {
  if (cloud.flight == nullptr || presence.delta_feed.is_quiet()) return 0;
  const auto budget = presence.particle_budget.particles();
  if (predicts(cloud, presence)) {
    for (const auto& message : presence.leaf_feed.take(cloud, scene.run().snapshot(), schedule_.tick(),
                                                       schedule_.rate_hz(), budget))
      send(message);
    return cloud.size();
  }
  const auto& samples = scene.particle_samples(schedule_.tick(), schedule_.rate_hz());
  for (const auto& batch : samples.batches) {
    if (batch.rank < budget) send(batch.message);
  }
  return samples.count;
}

// A new description is exempt from the rate limit, as snapshots are of no use without it. The answer limiter
// holds back whoever keeps changing it.
void Broadcast::send_updates_if_due(Participant& participant, Presence& presence, SceneInstance& scene) {
  if (presence.last_sent.description != scene.run().description().id) {
    send_updates(participant, presence, scene, connections_);
  } else if (presence.update_limiter.has_room(now_)) {
    const auto sent = send_updates(participant, presence, scene, connections_);
    presence.update_limiter.charge(cost_of(sent, protocol::update_bytes_per_second), now_);
  }
}

// Samples go on for longer, until the viewer has dropped those of particles that are no longer there.
bool Broadcast::are_particles_due(const scenes::ParticleCloud& cloud, const TrackedSnapshot& snapshot,
                                  const Presence& presence) const {
  if (cloud.flight == nullptr) return false;
  const bool is_predicted = predicts(cloud, presence);
  const auto since = std::max(snapshot.changed_at(), presence.delta_feed.shown_since());
  return now_ < presence.repeats_particles_until ||
         now_ - schedule_.time_of(since) < (is_predicted ? 600ms : 5s) ||
         (is_predicted && !presence.leaf_feed.has_sent_all());
}

// The frame goes by UDP in any case, to show that UDP works.
void Broadcast::add_snapshot(TrackedSnapshot& snapshot, const protocol::Frame& frame, Presence& presence,
                             Bytes& bytes) const {
  protocol::encode_onto(bytes, frame);
  append(bytes.size() + snapshot.bytes().size() <= protocol::max_datagram_bytes ? bytes : presence.held,
         snapshot.bytes());
}

void Broadcast::add_delta(const DeltaFeed::Occasion& occasion, const protocol::Frame& frame,
                          bool has_particles, Presence& presence, Bytes& bytes) const {
  constexpr Duration between_frames = 90ms;
  auto& last = presence.last_sent;
  const bool is_news =
      presence.delta_feed.is_hurried() || frame.camera != last.frame.camera ||
      (frame.input != last.frame.input && now_ - schedule_.time_of(last.frame_tick) >= between_frames);
  auto delta = presence.delta_feed.take(occasion);
  if (is_news || has_particles || delta.quiet_ms > 0) {
    delta.frame = last.frame = frame;
    last.frame_tick = delta.tick;
  }
  protocol::encode_onto(bytes, std::move(delta));
  if (!occasion.is_by_datagram || bytes.size() <= protocol::max_datagram_bytes) return;
  append(presence.held, bytes);
  bytes = protocol::encode(frame);
}

void Broadcast::send_to(Participant& participant) {
  if (participant.presence() == nullptr) return;
  auto& presence = *participant.presence();
  auto& room = participant.room();
  auto& scene = room.scene(participant.scene());
  send_updates_if_due(participant, presence, scene);
  if (!presence.route.is_chosen()) return;

  const auto tick = schedule_.tick();
  const auto peer = presence.route.peer();
  auto& snapshot = scene.snapshot(participant.sees_hidden(), room.place(), tick, schedule_.rate_hz(), now_);
  const auto cloud = scene.cloud();
  const bool has_particles = cloud.flight != nullptr;
  const DeltaFeed::Occasion occasion{snapshot, schedule_.rate_hz(), peer.has_value(),
                                     has_particles && snapshot.snapshot().rate > 0,
                                     are_particles_due(cloud, snapshot, presence)};
  auto& feed = presence.delta_feed;
  if (presence.wants_deltas && !feed.is_hidden() &&
      camera_for(participant) != presence.last_sent.frame.camera)
    feed.hurry();
  const bool is_due = !presence.wants_deltas || feed.is_due(occasion);
  if (!peer && !feed.is_quiet()) ++stream_viewers_;
  if (feed.is_quiet() && !feed.is_hidden()) presence.leaf_feed.skip(tick);
  if (is_due && !presence.throttle.admit(schedule_.time_of(tick))) return send_held(presence, connections_);
  // A viewer at rest draws the ticks that it is not sent, and so may record them.
  participant.history_hold.add(scene.history().newest(), participant.seat(), presence.throttle.unheard(now_),
                               now_);
  if (!is_due) return send_held(presence, connections_);

  // Half of the viewers wait at each tick, so that every tick has the same load.
  const bool waits = pairs_ticks_ && !peer && presence.held.empty() &&
                     (number_of(tick) + static_cast<std::uint64_t>(participant.id())) % 2 == 0;
  thread_local Bytes datagram;  // reused, to save an allocation for each viewer
  datagram.clear();
  auto& bytes = peer ? datagram : presence.held;
  const auto frame = frame_for(participant, presence, waits ? schedule_.next_due() : now_);
  presence.wants_deltas ? add_delta(occasion, frame, has_particles, presence, bytes)
                        : add_snapshot(snapshot, frame, presence, bytes);
  if (peer) connections_.send_datagram(presence, *peer, bytes);

  std::uint32_t messages = 1;
  const auto particles = send_particles(scene, cloud, presence, [&](ByteView message) {
    ++messages;
    peer ? connections_.send_datagram(presence, *peer, message) : append(bytes, message);
  });
  presence.particle_budget.note_sent(messages, particles);
  if (!waits) send_held(presence, connections_);
}

}  // namespace physroom::server
