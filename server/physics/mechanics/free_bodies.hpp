#pragma once

#include "server/physics/mechanics/dynamics.hpp"

namespace physroom::mechanics {

/// One of the forces on a body.
struct BodyForce {
  enum class Cause : std::uint8_t {
    weight,
    attraction,
    spring,
    drag,
    applied,
    pin,
    rod,
    rope,
    normal,
    friction,
    /// What keeps a pinned body in its place.
    support
  };

  Cause cause = Cause::weight;
  /// Which spring, drag or applied force, or else which constraint. A contact has none until it touches.
  std::optional<std::size_t> source;
  Vec2 force{0};
  /// Where it acts.
  Vec2 at{0};
};

/// Every force on one body. The list is the same throughout a run, and whatever the system's numbers are. So
/// contacts share a few places in it, of which the last holds the sum of any more.
class FreeBody {
 public:
  /// `may_be_pinned` is for a body that is pinned at some times and not at others.
  FreeBody(int body, const System& system, const Constraints& constraints, bool may_be_pinned);

  void update(const System& system, const Constraints& constraints, const Moment& moment);

  std::span<const BodyForce> forces() const { return forces_; }
  /// Their sum, which is the body's mass times its acceleration.
  const Vec2& net() const { return net_; }

 private:
  void add_load(BodyForce& each, const System& system, const State& state) const;
  void add_reaction(const Equation& equation, const Constraint& constraint, const System& system,
                    const State& state);
  void add_contact(BodyForce::Cause cause, Vec2 force, Vec2 at);

  int body_;
  std::vector<BodyForce> forces_;
  Vec2 net_{0};
};

}  // namespace physroom::mechanics
