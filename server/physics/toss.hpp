#pragma once

namespace physroom::physics {

/// A coin is turned by `flip_deg` about a level axis, which is itself turned by `heading_deg` about y.
/// Its light face is up when the flip is a whole number of turns.
struct CoinPose {
  double x_m = 0;
  double y_m = 0;
  double vx_m_s = 0;
  double vy_m_s = 0;
  double ay_m_s2 = 0;
  double flip_deg = 0;
  double flip_deg_s = 0;
  double heading_deg = 0;
};

/// The measures of a throw at this speed. The coin grows with it, so that it can be seen and has room to
/// turn.
struct Throw {
  Throw(double speed_m_s, double gravity_m_s2);

  double vx_m_s;
  double vy_m_s;
  double height_m;
  double range_m;
  double radius_m;
  double thickness_m;
};

/// One toss: a parabola, a landing on the rim, and a wobble that dies away. Which face comes up is
/// chosen beforehand, by the number of half turns, and the motion is made to arrive there.
class Toss {
 public:
  /// The coin lies flat at `from`, and is thrown across x = 0.
  Toss(const Throw& measures, double gravity_m_s2, const CoinPose& from, int half_turns);

  void advance(double dt_s);
  void change_gravity(double gravity_m_s2);

  const Throw& measures() const { return measures_; }
  const CoinPose& pose() const { return pose_; }
  /// The time until the coin lies still. It is negative afterwards.
  double time_left_s() const;

 private:
  void fly(double dt_s);
  void wobble();
  double height_on_rim_m(double tilt_deg) const;

  Throw measures_;
  CoinPose pose_;
  double gravity_m_s2_;
  double flat_flip_deg_;
  double landing_heading_deg_;
  double until_landing_s_ = 0;
};

bool shows_light_face(const CoinPose& pose);

}  // namespace physroom::physics
