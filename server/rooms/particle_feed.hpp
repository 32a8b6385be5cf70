#pragma once

#include <optional>
#include <span>
#include <tuple>

#include "common/bytes.hpp"
#include "server/scenes/scene_run.hpp"

namespace physroom::rooms {

/// Cuts a scene's particles into batches, and encodes each once a round for all who watch. A round has a
/// whole number of ticks, and the particles are dealt out among them, so every tick carries the same load.
class ParticleFeed {
 public:
  struct Batch {
    /// The particles in the batches that rank before this one.
    std::size_t rank = 0;
    Bytes message;
  };

  /// This tick's batches, with those of any ticks of the last round that were not asked for.
  std::span<const Batch> due(const scenes::SceneRun& run, Tick tick, int tick_rate_hz);

 private:
  /// What the last sample said of a particle.
  struct Told {
    std::uint32_t life = 0;
    std::uint8_t mark = 0;
  };

  void begin_round(const scenes::SceneRun& run, std::uint64_t round);
  void encode_turn(const scenes::SceneRun& run, Tick now, std::uint64_t turn, std::size_t turns_per_round);

  std::uint64_t next_turn_ = 0;
  std::optional<std::uint64_t> round_;
  /// The scene's run, time and count when that round began, and for how many rounds they have been so.
  std::tuple<std::uint32_t, double, std::size_t> state_;
  int still_rounds_ = 0;
  bool skips_round_ = false;
  std::uint64_t skipped_rounds_ = 0;
  std::vector<Told> told_;
  std::vector<Batch> batches_;
};

}  // namespace physroom::rooms
