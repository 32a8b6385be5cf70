#pragma once

#include <cstdint>
#include <optional>

#include "common/time.hpp"

namespace physroom::rooms {

/// How many particles one viewer's link has room for. A link that is too full shows as a growing lag or,
/// where nothing queues, as more loss than bad radio would explain.
class Ration {
 public:
  std::size_t particles() const { return particles_; }
  /// Snapshots and batches, from the connection's start.
  std::uint32_t sent() const { return sent_; }

  /// `offered` is how many particles the scene has.
  void note_sent(std::uint32_t messages, std::size_t offered);

  /// The viewer has the snapshot of this time, and lacks this many of the messages that were sent before it.
  void acknowledge(Instant snapshot_time, std::uint32_t missed, Instant now);

 private:
  static constexpr Duration first_patience = 3s;

  bool is_losing(std::uint32_t missed);
  void review(Duration lag, Instant now);
  void cut(std::size_t fewest, Instant now);
  void raise(Instant now);

  std::size_t particles_ = 2000;
  std::size_t offered_ = 0;

  std::uint32_t sent_ = 0;
  std::uint32_t reviewed_sent_ = 0;
  std::uint32_t reviewed_missed_ = 0;
  double excess_loss_ = 0;
  /// From the last cut to the first rise after it.
  double calm_sent_ = 0;
  double calm_missed_ = 0;

  Instant newest_snapshot_;
  Instant window_ends_;
  Duration window_lag_ = Duration::max();
  Duration empty_lag_ = 1h;
  Duration last_queue_{};

  std::optional<Instant> cut_at_;
  bool was_cut_for_loss_ = false;
  bool has_risen_since_cut_ = false;
  Instant may_rise_at_;
  Duration patience_ = first_patience;
};

}  // namespace physroom::rooms
