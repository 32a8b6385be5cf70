#pragma once

#include "server/physics/angles.hpp"
#include "server/physics/integrator.hpp"
#include "server/physics/swing_forces.hpp"
#include "server/scenes/arrows.hpp"
#include "server/scenes/scene.hpp"
#include "server/scenes/side_view.hpp"

namespace physroom::scenes {

/// What the pendulum scenes share: their settings and readouts, keys, dragging, and coming to rest.
class SwingScene : public Scene {
 public:
  void restart() override;
  void settings_changed() override;
  void set_keys(const Keys& keys) override;
  void step(double dt_s) override { step_until(dt_s, {}); }
  double step_until(double dt_s, const physics::OutOfTime& out_of_time) override;
  bool has_come_to_rest() const override { return at_rest_; }

 protected:
  struct Arm {
    /// What follows the names of its settings and readouts: "" or "1".
    std::string suffix;
    std::string title;
    double length_m = 1;
    double mass_kg = 1;
    double angle_deg = 0;
    double omega_deg_s = 0;
  };

  virtual physics::Mechanism& mechanism() = 0;
  /// Copies the scene's own settings into the mechanism, and gives the number of arms in use.
  virtual std::size_t configure() = 0;
  /// Moves `swings_` on, and gives how far. A scene with impacts has its own.
  virtual double swing(double dt_s, const physics::OutOfTime& out_of_time);
  /// Told of each step of the integrator, while `swings_` is still at its start.
  virtual void stepped(const physics::Integrator::Step& /*step*/) {}
  /// The settings changed, or a key or a drag interfered.
  virtual void disturbed() {}
  /// Whether something keeps stirring it, so that it never comes to rest.
  virtual bool is_driven() const { return false; }

  void declare_arm(Settings& settings, std::size_t k, double shortest_m = 0.1, double longest_m = 10);
  void declare_world(Settings& settings);

  /// The arm's readouts, and its key if it has one. Gives its angle.
  protocol::Quantity describe_arm(SceneModel& model, std::size_t k);
  /// Adds the energy readouts. Name any settings that they reveal besides the masses and gravity.
  void describe_energy(SceneModel& model, Names forces = {});
  /// The names of these settings for every arm in use, after some others.
  Names each_arm(const Names& stems, Names others = {}) const;
  /// Scales for arrows, at which a usual one is a fair share of the longest arm.
  struct ArrowScales {
    protocol::Quantity velocity;
    protocol::Quantity force;
  };
  ArrowScales describe_scales(SceneModel& model);
  /// For an arm on a fixed pivot. `tip` is an anchor on its joint.
  void describe_tip_velocity(SceneModel& model, std::size_t k, protocol::Quantity angle,
                             const protocol::Anchor& tip, const ArrowScales& scales) const;

  /// What the forces on any arm depend on, and so reveal.
  virtual Names force_settings() const { return each_arm({"mass"}, {"gravity", "damping", "push"}); }
  /// Brings `forces_` up to date for each snapshot. Of more than 6 arms only the first few get one, or a
  /// snapshot would outgrow a datagram.
  template <class Subject>
  void track_forces(SceneModel& model, const Subject& subject) {
    forces_.resize(std::min(swings_.count, 13 - swings_.count));
    model.before_sampling([this, &subject] { find_forces(subject, swings_, forces_); });
  }
  /// The forces that every arm has. `tip` is an anchor on its joint. Gives what its other arrows have in
  /// common.
  protocol::Arrow describe_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                  const protocol::Anchor& centre_of_mass, const ArrowScales& scales);
  /// For a bob on a light arm, with that arm's tension, which it gives.
  protocol::Quantity describe_bob_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                         const ArrowScales& scales);
  /// For a rod, with the force of its pivot.
  protocol::Arrow describe_rod_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                      const ArrowScales& scales);
  /// A joint at the anchor that turns with the angle, with a pin through it. Gives the joint.
  static protocol::Index describe_pivot(SceneModel& model, const protocol::Anchor& at,
                                        protocol::Quantity angle, protocol::Quantity pin_radius);
  /// A light arm from a joint, and a round weight on its end. Gives the weight.
  protocol::Index describe_bob(SceneModel& model, std::size_t k, protocol::Index joint, const SideView& view,
                               std::uint32_t colour);
  /// The block that a lone pivot at x hangs from.
  static void describe_fulcrum(SceneModel& model, protocol::Quantity x, const SideView& view);

  /// The direction from a pivot to the pointer, to a tenth of a degree, and within half a turn of arm k.
  double angle_toward_rad(std::size_t k, double dx_m, double dy_m) const;
  /// Stops the arm where it is, until let_go(). Gives its angle, for the drag to change.
  double& hold(std::size_t k);
  /// Gives start conditions that repeat the drop.
  Assignments let_go(std::size_t k);
  Assignments start_from_here(std::size_t k) const;

  /// How far above the pivots any arm's free end has been.
  double headroom_m() const { return headroom_m_; }
  physics::Swings start() const;

  std::vector<Arm> arms_;
  double gravity_m_s2_ = 9.81;
  double damping_per_s_ = 0;
  double push_newtons_ = 5;
  physics::Swings swings_;
  physics::Integrator integrator_;
  std::vector<physics::ArmForces> forces_;

 private:
  void apply_loads();
  void restart_account();
  void note_height();
  void settle(double dt_s);

  KeySet down_;
  /// Whole turns are kept apart, so that the angles keep their digits.
  physics::PerArm turns_{};
  double headroom_m_ = 0;
  double still_for_s_ = 0;
  bool at_rest_ = false;
};

}  // namespace physroom::scenes
