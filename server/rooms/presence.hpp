#pragma once

#include <optional>

#include "common/text_file.hpp"
#include "protocol/datagram_seal.hpp"
#include "protocol/to_server.hpp"
#include "server/rooms/input_buffer.hpp"
#include "server/snapshots/delta_feed.hpp"
#include "server/snapshots/leaf_feed.hpp"
#include "server/throttling/particle_budget.hpp"
#include "server/throttling/rate_limiter.hpp"
#include "server/throttling/snapshot_throttle.hpp"
#include "server/transport/snapshot_route.hpp"

namespace physroom::server {

/// All that a room's Briefing is made from. Two that are equal give the same Briefing.
struct BriefingVersion {
  std::uint32_t class_revision = 0;
  bool is_frozen = false;
  protocol::ViewerId leader{};
  std::uint32_t leader_renames = 0;
  bool operator==(const BriefingVersion&) const = default;
};

/// The part of a participant that lasts as long as one connection.
struct Presence {
  ConnectionId connection{};
  protocol::LinkId link{};
  bool is_web = false;
  /// From its Hello.
  std::uint16_t revision = 0;
  bool wants_deltas = false;
  bool takes_answers = false;
  bool takes_sketches = false;
  /// With none, its datagrams are plain, as those of the first release are.
  std::optional<protocol::DatagramSeal> seal;
  InputBuffer input_buffer;
  SnapshotRoute route;
  SnapshotThrottle throttle;
  ParticleBudget particle_budget;
  LeafFeed leaf_feed;
  DeltaFeed delta_feed;
  /// Particles that stand still are sent until this time, and then no more.
  Instant repeats_particles_until;
  /// Snapshots and particles that have not been written to its stream yet. See Broadcast.
  Bytes held;
  /// A teacher's files, which wait for an order.
  std::vector<TextFile> uploads;
  /// Limits the bytes of updates that other people's changes cause to be sent to this viewer.
  RateLimiter update_limiter{2s};

  struct NewestInput {
    std::uint32_t sequence = 0;
    std::uint64_t clock_us = 0;
    Instant arrived;
    std::uint32_t missed = 0;
  } input;

  /// The version of each kind of update that this viewer was last sent.
  struct LastSent {
    std::optional<std::uint32_t> roster;
    std::optional<std::uint32_t> description;
    std::optional<std::uint32_t> values;
    /// Its address and its edition.
    std::optional<std::pair<const void*, std::uint32_t>> library;
    std::optional<BriefingVersion> briefing;
    std::optional<protocol::TableNews> table;
    struct Work {
      /// ClassState::worksheet_revision() and Workbook::edition().
      std::optional<std::pair<std::uint32_t, std::uint32_t>> edition;
      std::uint32_t revision = 0;
      protocol::Progress progress;
    } work;
    /// The last that went with a delta, and the tick of that.
    protocol::Frame frame;
    Tick frame_tick{};
  } last_sent;
};

}  // namespace physroom::server
