#pragma once

#include <tuple>

#include "server/scenes/scene_model.hpp"

namespace physroom::server {

/// What one viewer that predicts the leaves is sent of them: what acted on them in each step, and in turn the
/// true state of each batch. The first round of batches is quick, since the viewer cannot draw a leaf before
/// its state has come. Later rounds only correct the prediction, so they are slow.
class LeafFeed {
 public:
  /// This tick's messages. With a `budget` of fewer leaves than there are, the rounds take longer.
  std::vector<Bytes> take(const scenes::ParticleCloud& cloud, const protocol::Snapshot& state, Tick tick,
                          int tick_rate_hz, std::size_t budget);

  /// Whether the viewer has been sent a state of every leaf of the last subject.
  bool has_sent_all() const { return first_round_left_ == 0; }
  /// For a tick at which the leaves stand still and nothing is sent, so that they are not all sent again
  /// after it.
  void skip(Tick tick) { last_tick_ = tick; }

 private:
  /// The description, the run and the count that the viewer has been sent a first round of, or is being sent.
  std::tuple<std::uint32_t, std::uint32_t, std::size_t> subject_;
  std::size_t first_round_left_ = 0;
  std::size_t next_batch_ = 0;
  /// How many batches may be sent.
  double credit_ = 0;
  Tick last_tick_{};
  std::uint32_t last_step_ = 0;
  /// For how long the leaves have stood still.
  double still_s_ = 0;
};

}  // namespace physroom::server
