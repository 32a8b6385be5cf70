// A second pendulum hangs from the first one's bob.

#include "server/physics/double_pendulum.hpp"

#include <algorithm>
#include <complex>

#include "server/scenes/builtin/swing_scene.hpp"

namespace physroom::scenes {
namespace {

class DoublePendulum final : public SwingScene {
 public:
  DoublePendulum() {
    arms_ = {{.suffix = "1", .title = "Upper", .angle_deg = 120},
             {.suffix = "2", .title = "Lower", .angle_deg = -10}};
  }

  void declare(Settings& settings) override {
    declare_arm(settings, 0);
    declare_arm(settings, 1);
    declare_world(settings);
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "One pendulum hangs from another: orderly when gentle, chaotic when not.";
    const std::array angles{describe_arm(model, 0), describe_arm(model, 1)};
    describe_energy(model);

    const auto view = describe_side_view(model, [this] {
      const double reach_m = 1.12 * (arms_[0].length_m + arms_[1].length_m);
      return Extent{-reach_m, reach_m, -reach_m, reach_m};
    });
    describe_fulcrum(model, 0, view);
    const auto upper =
        describe_bob(model, 0, describe_pivot(model, {}, angles[0], view.size * 0.018), view, paint::teal);
    const auto elbow = model.body({.at = {upper}, .axis = {0, 0, 1}, .angle_deg = angles[1]});
    const auto lower = describe_bob(model, 1, elbow, view, paint::coral);
    const auto scales = describe_scales(model);
    describe_tip_velocity(model, 0, angles[0], scene.bodies[upper].at, scales);
    describe_velocity(model, {.from = {lower},
                              .vector = {model.measure([this] { return lower_velocity_m_s().real(); }),
                                         model.measure([this] { return lower_velocity_m_s().imag(); }), 0},
                              .metres_per_unit = scales.velocity});
    track_forces(model, pendulum_);
    describe_bob_forces(model, 0, scene.bodies[upper].at, scales);
    const auto lower_tension = describe_bob_forces(model, 1, scene.bodies[lower].at, scales);
    describe_force(model, ForceKind::tension,
                   {.from = {elbow},
                    .vector = {0, lower_tension * -1, 0},
                    .metres_per_unit = scales.force,
                    .turns_with_body = true,
                    .axes = scene.bodies[upper].at.body});
    scene.trails.push_back({.of = {lower}, .seconds = 5, .colour = paint::coral});

    model.handle({.label = "upper bob",
                  .from = {upper},
                  .radius = scene.bodies[upper].size.x,
                  .channel = angles[0].channel},
                 {.move = [this](double x_m, double y_m) { return move_upper(x_m, y_m); },
                  .release =
                      [this] {
                        upper_in_hand_ = false;
                        return let_go(0);
                      },
                  .settings = {"angle1", "omega1"}});
    model.handle({.label = "lower bob",
                  .from = {lower},
                  .radius = scene.bodies[lower].size.x,
                  .channel = angles[1].channel},
                 {.move = [this](double x_m, double y_m) { return move_lower(x_m, y_m); },
                  .release = [this] { return release_lower(); },
                  .settings = each_arm({"angle", "omega"})});

    model.preset({"Slow mode", "Both swing together, in one rhythm."},
                 {{"angle1", "10"}, {"angle2", "14.14"}});
    model.preset({"Fast mode", "They swing against each other, in one rhythm."},
                 {{"angle1", "10"}, {"angle2", "-14.14"}});
    model.preset({"Beats", "A light bob borrows a heavy one's swing, and gives it back."},
                 {{"mass1", "10"}, {"mass2", "0.1"}, {"angle1", "4"}, {"angle2", "0"}});
    model.preset({"Chaos", "Change an angle by 0.1°, and the path is soon another."},
                 {{"angle1", "150"}, {"angle2", "170"}});
  }

 private:
  physics::Mechanism& mechanism() override { return pendulum_; }

  std::size_t configure() override {
    pendulum_.length_m = {arms_[0].length_m, arms_[1].length_m};
    pendulum_.mass_kg = {arms_[0].mass_kg, arms_[1].mass_kg};
    return 2;
  }

  /// The lower bob's velocity, as x + iy.
  std::complex<double> lower_velocity_m_s() const {
    const auto of_arm = [this](std::size_t k) {
      return arms_[k].length_m * swings_.arms[k].omega_rad_s * std::polar(1.0, swings_.arms[k].angle_rad);
    };
    return of_arm(0) + of_arm(1);
  }

  Assignments move_upper(double x_m, double y_m) {
    upper_in_hand_ = true;
    hold(0) = angle_toward_rad(0, x_m, y_m);
    return {};
  }

  // The upper arm follows by the law of cosines, with its elbow on the side where it was.
  Assignments move_lower(double x_m, double y_m) {
    const auto [l1, l2] = pendulum_.length_m;
    const auto& upper_rad = swings_.arms[0].angle_rad;
    if (!upper_in_hand_) {
      const double distance_m = std::max(std::hypot(x_m, y_m), 1e-9);
      const double bearing = std::atan2(x_m, -y_m);
      const double bend = std::acos(
          std::clamp((l1 * l1 + distance_m * distance_m - l2 * l2) / (2 * l1 * distance_m), -1.0, 1.0));
      const double elbow = bearing + std::copysign(bend, std::sin(upper_rad - swings_.arms[1].angle_rad));
      hold(0) = angle_toward_rad(0, std::sin(elbow), -std::cos(elbow));
    }
    hold(1) = angle_toward_rad(1, x_m - l1 * std::sin(upper_rad), y_m + l1 * std::cos(upper_rad));
    return {};
  }

  Assignments release_lower() {
    auto changes = let_go(1);
    if (!upper_in_hand_) std::ranges::copy(let_go(0), std::back_inserter(changes));
    return changes;
  }

  physics::DoublePendulum pendulum_;
  bool upper_in_hand_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_double_pendulum() { return std::make_unique<DoublePendulum>(); }

}  // namespace physroom::scenes
