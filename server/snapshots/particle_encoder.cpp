#include "server/snapshots/particle_encoder.hpp"

#include <algorithm>
#include <numeric>

#include "protocol/codec.hpp"
#include "protocol/particles.hpp"

namespace physroom::server {

using protocol::particles_per_batch;

namespace {

// Which share of the particles a tick carries. A stride near the golden ratio spreads the batches of the
// highest priority over the round, so a slow link, which gets only those, is loaded evenly too.
std::size_t place_of(std::uint64_t turn, std::size_t turns_per_round) {
  std::size_t stride = turns_per_round * 382 / 1000;
  while (std::gcd(stride, turns_per_round) != 1) ++stride;
  return turn * stride % turns_per_round;
}

}  // namespace

void ParticleEncoder::encode(const scenes::SceneRun& run, Tick tick, int tick_rate_hz) {
  const std::uint64_t end = number_of(tick) + 1;
  if (next_turn_ == end) return;
  output_.batches.clear();
  output_.count = run.cloud().size();
  // It only grows, so that a particle that goes and comes back keeps counting its lives.
  last_samples_.resize(std::max(last_samples_.size(), output_.count));
  const std::size_t turns_per_round = tick_rate_hz / protocol::particle_rate_hz;
  for (auto turn = std::max(next_turn_, end - std::min<std::uint64_t>(end, turns_per_round)); turn < end;
       ++turn) {
    if (round_ != turn / turns_per_round) begin_round(run, turn / turns_per_round);
    if (!skips_round_) encode_turn(run, tick, turn, turns_per_round);
  }
  next_turn_ = end;
}

// Particles that stand still are sent once a second, for latecomers.
void ParticleEncoder::begin_round(const scenes::SceneRun& run, std::uint64_t round) {
  constexpr int rest = protocol::particle_rate_hz;
  const std::tuple state(run.snapshot().run, run.snapshot().time_s, run.cloud().size());
  const bool is_still = std::exchange(state_, state) == state && round_ == round - 1;
  still_rounds_ = is_still ? still_rounds_ + 1 : 0;
  skips_round_ = still_rounds_ > rest && still_rounds_ % rest != 0;
  skipped_rounds_ += skips_round_ ? 1 : 0;
  round_ = round;
}

// A sample has two bits to say that its particle has been reborn. This mark goes up by one however many
// rebirths there were since the last sample, so it cannot wrap round unnoticed.
void ParticleEncoder::encode_turn(const scenes::SceneRun& run, Tick now, std::uint64_t turn,
                                  std::size_t turns_per_round) {
  const auto cloud = run.cloud();
  const std::size_t layer = particles_per_batch * turns_per_round;
  const std::size_t place = place_of(turn, turns_per_round);
  for (std::size_t start = 0; start + place < cloud.size(); start += layer) {
    const protocol::ParticleGrid grid(cloud.box_m);
    const std::size_t size = std::min(layer, cloud.size() - start);
    std::array<protocol::ParticleSample, particles_per_batch> samples;
    std::size_t count = 0;
    for (std::size_t i = start + place; i < start + size; i += turns_per_round) {
      auto& last = last_samples_[i];
      if (std::exchange(last.life, cloud.life(i)) != cloud.life(i))
        last.mark = static_cast<std::uint8_t>((last.mark + 1) % protocol::particle_lives);
      samples[count++] = {grid.nearest_cell(cloud.position_m(i)), last.mark};
    }
    const auto& state = run.snapshot();
    output_.batches.push_back(
        {.rank = start + size * place / turns_per_round,
         .message = protocol::encode(protocol::Particles{
             .description = state.description,
             .tick = now,
             .time_s = state.time_s,
             .run = state.run,
             .round = static_cast<std::uint32_t>(turn / turns_per_round - skipped_rounds_),
             .first = static_cast<std::uint16_t>(start + place),
             .stride = static_cast<std::uint16_t>(turns_per_round),
             .samples = protocol::pack({samples.data(), count})})});
  }
}

}  // namespace physroom::server
