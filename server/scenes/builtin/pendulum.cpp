// A point mass on a light rigid arm.

#include "server/physics/period_meter.hpp"
#include "server/physics/rods.hpp"
#include "server/scenes/builtin/swing_scene.hpp"

namespace physroom::scenes {
namespace {

class Pendulum final : public SwingScene {
 public:
  Pendulum() { arms_ = {{.title = "Pendulum", .angle_deg = 30}}; }

  void declare(Settings& settings) override {
    declare_arm(settings, 0);
    declare_world(settings);
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "A weight on a light arm. What does its period depend on?";
    const auto angle = describe_arm(model, 0);
    const auto period = model.channel(
        {.name = "period_s", .label = "Period", .unit = "s", .group = "Pendulum", .stepped = true},
        [this] { return period_s(); });
    describe_energy(model);

    const auto view = describe_side_view(model, [this] {
      const double length_m = arms_[0].length_m;
      return Extent{-1.15 * length_m, 1.15 * length_m, -1.2 * length_m,
                    std::max(headroom_m() + 0.15 * length_m, 0.35 * length_m)};
    });
    describe_fulcrum(model, 0, view);
    const auto bob =
        describe_bob(model, 0, describe_pivot(model, {}, angle, view.size * 0.02), view, paint::coral);
    const auto scales = describe_scales(model);
    const auto tip = scene.bodies[bob].at;
    describe_tip_velocity(model, 0, angle, tip, scales);
    track_forces(model, rods_);
    describe_bob_forces(model, 0, tip, scales);
    scene.trails.push_back({.of = {bob}, .seconds = 0.7F, .colour = paint::coral});
    scene.labels.push_back(
        {.at = {.offset = {0, view.size * 0.27, 0}}, .text = "Period", .channel = period.channel});

    const DragHandler drag_handler{.move =
                                       [this](double x_m, double y_m) {
                                         hold(0) = angle_toward_rad(0, x_m, y_m);
                                         return Assignments{};
                                       },
                                   .release = [this] { return let_go(0); },
                                   .settings = {"angle", "omega"}};
    model.handle(
        {.label = "bob", .from = {bob}, .radius = scene.bodies[bob].size.x, .channel = angle.channel},
        drag_handler);

    model.preset({"Small swing", "Close to the textbook period, 2π times the root of L / g."},
                 {{"angle", "5"}});
    model.preset({"Nearly over", "A wide swing takes far longer."}, {{"angle", "175"}});
    model.preset({"Over the top", "With enough speed it never turns back."},
                 {{"angle", "0"}, {"omega", "380"}});
    model.preset({"Dying away", "Drag turns the energy into heat."}, {{"angle", "80"}, {"damping", "0.6"}});
  }

  // A swing that was left alone will take the same time again, so its period stands meanwhile.
  void restart() override {
    const auto measured_s = period_s();
    const bool repeats = undisturbed_start_ == start_conditions();
    SwingScene::restart();
    if (repeats) earlier_period_s_ = measured_s;
    undisturbed_start_ = start_conditions();
  }

  void forget_measurements() override { disturbed(); }

 private:
  using StartConditions = std::array<double, 5>;

  std::optional<double> period_s() const { return meter_.period_s() ? meter_.period_s() : earlier_period_s_; }

  StartConditions start_conditions() const {
    return {arms_[0].length_m, arms_[0].angle_deg, arms_[0].omega_deg_s, gravity_m_s2_, damping_per_s_};
  }

  physics::Mechanism& mechanism() override { return rods_; }

  std::size_t configure() override {
    rods_.rods[0] = {.length_m = arms_[0].length_m, .mass_kg = arms_[0].mass_kg};
    return 1;
  }

  void stepped(const physics::Integrator::Step& step) override { meter_.observe(rods_, swings_, step); }
  void disturbed() override {
    meter_ = {};
    earlier_period_s_.reset();
    undisturbed_start_.reset();
  }

  physics::Rods rods_;
  physics::PeriodMeter meter_;
  std::optional<double> earlier_period_s_;
  std::optional<StartConditions> undisturbed_start_;
};

}  // namespace

std::unique_ptr<Scene> make_pendulum() { return std::make_unique<Pendulum>(); }

}  // namespace physroom::scenes
