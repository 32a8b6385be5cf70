#pragma once

#include <deque>
#include <map>

#include "client/session/picture.hpp"
#include "protocol/particles.hpp"

namespace physroom::session {

/// The last few samples of each batch of particles, and the curves through them.
class ParticleTracks {
 public:
  /// The batch must fit the description. False if it is here already. One that is late is of no use.
  bool add(const protocol::Particles& batch, const std::shared_ptr<const protocol::Description>& description,
           double server_s);

  /// Those that can be placed at the picture's time, which must never go back.
  std::vector<Particle> at(const Picture& moment);

 private:
  struct Knot {
    double server_s = 0;
    double time_s = 0;
    std::uint32_t run = 0;
    std::uint32_t round = 0;
    /// It stands in for a sample that did not come, and has the lives of the round before.
    bool is_guess = false;
    /// The drawn time when it came.
    double known_s = 0;
    std::vector<protocol::ParticleSample> samples;

    bool leads_to(const Knot& later) const;
  };

  struct Track {
    std::uint32_t stride = 0;
    std::deque<Knot> knots;
  };

  static Knot guess_after(const Knot& before, const Knot& last);
  static void trace(std::uint32_t first, Track& track, const Picture& moment,
                    const protocol::ParticleGrid& grid, std::vector<Particle>& particles);

  std::shared_ptr<const protocol::Description> description_;
  std::map<std::uint32_t, Track> tracks_;  // by their first particle
  double drawn_s_ = 0;
};

}  // namespace physroom::session
