// Two rigid rods on pivots of their own, joined by a spring.

#include <algorithm>

#include "server/physics/rods.hpp"
#include "server/scenes/builtin/swing_scene.hpp"

namespace physroom::scenes {
namespace {

using protocol::Anchor;
using protocol::Shape;

class CoupledPendulum final : public SwingScene {
 public:
  CoupledPendulum() {
    arms_ = {{.suffix = "1", .title = "Left rod", .angle_deg = 20}, {.suffix = "2", .title = "Right rod"}};
  }

  void declare(Settings& settings) override {
    settings.add({.name = "stiffness",
                  .label = "Stiffness",
                  .unit = "N/m",
                  .group = "Spring",
                  .help = "The spring's force for each metre of stretch.",
                  .min = 0,
                  .max = 500,
                  .logarithmic = true},
                 stiffness_n_m_);
    settings.add({.name = "separation",
                  .label = "Separation",
                  .unit = "m",
                  .group = "Spring",
                  .help = "Between the pivots.",
                  .min = 0.2,
                  .max = 5,
                  .logarithmic = true,
                  .in_picture = true},
                 separation_m_);
    for (std::size_t k = 0; k < 2; ++k) {
      declare_arm(settings, k);
      settings.add({.name = "attach" + arms_[k].suffix,
                    .label = "Hook",
                    .group = arms_[k].title,
                    .help = "Where the spring is hooked, as a share of the rod from its pivot.",
                    .min = 0,
                    .max = 1,
                    .in_picture = true},
                   attach_[k]);
    }
    settings.add({.name = "rod_model",
                  .label = "Rod mass",
                  .group = "World",
                  .help = "All at the rod's centre (I = mL²/4), or spread along it (I = mL²/3).",
                  .marks = {{"midpoint", 0}, {"uniform", 1}},
                  .in_picture = true},
                 model_);
    declare_world(settings);
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "A spring passes the swing from one rod to the other, and back.";
    const std::array angles{describe_arm(model, 0), describe_arm(model, 1)};
    describe_energy(model, {"stiffness"});
    const auto view = describe_side_view(model, [this] {
      const double longest_m = std::max(arms_[0].length_m, arms_[1].length_m);
      const double side_m = separation_m_ / 2 + 1.05 * longest_m;
      const double margin_m = 0.12 * side_m;
      return Extent{-side_m, side_m, -std::max(longest_m + margin_m, side_m / 2),
                    std::max(headroom_m(), margin_m) + margin_m};
    });
    const auto scales = describe_scales(model);
    track_forces(model, rods_);
    const std::array hooks{describe_rod(model, 0, angles[0], view, scales),
                           describe_rod(model, 1, angles[1], view, scales)};
    scene.springs.push_back(
        {.from = hooks[0], .to = hooks[1], .radius = view.size * 0.045, .turns = 14, .colour = paint::gold});

    model.preset({"In step", "The first normal mode: the spring is never stretched."},
                 {{"angle1", "15"}, {"angle2", "15"}});
    model.preset({"Opposed", "The second normal mode: the spring makes it faster."},
                 {{"angle1", "-15"}, {"angle2", "15"}, {"stiffness", "10"}});
    model.preset({"Beats", "Both modes at once: each rod stops in turn."},
                 {{"stiffness", "3"}, {"angle1", "-20"}});
    model.preset({"Out of tune", "Rods of unequal length pass on little."},
                 {{"length2", "0.6"}, {"angle1", "-20"}});
  }

 private:
  /// Gives its hook.
  Anchor describe_rod(SceneModel& model, std::size_t k, protocol::Quantity angle, const SideView& view,
                      const ArrowScales& scales) {
    const auto colour = k == 0 ? paint::coral : paint::teal;
    const auto size = view.size;
    const auto x = model.measure([this, k] { return rods_.rods[k].pivot_x_m; });
    const auto length = model.measure([this, k] { return arms_[k].length_m; });
    const auto weight = model.measure([this, k, mass_kg = model.as_drawn("mass" + arms_[k].suffix)] {
      const double radius_m =
          0.05 * std::max(arms_[0].length_m, arms_[1].length_m) * std::pow(mass_kg(), 0.2);
      return model_ == physics::RodModel::midpoint ? std::optional(std::min(radius_m, arms_[k].length_m / 3))
                                                   : std::nullopt;
    });
    describe_fulcrum(model, x, view);
    const auto joint = describe_pivot(model, {.offset = {x, 0, 0}}, angle, size * 0.026);
    const Anchor tip{joint, {0, length * -1, 0}};
    model.body({.shape = Shape::rod,
                .at = {joint},
                .turns_with_parent = true,
                .size = {size * 0.018, length},
                .colour = colour});
    model.body({.shape = Shape::sphere, .at = tip, .size = {size * 0.018}, .colour = colour});
    model.body({.shape = Shape::disc,
                .at = {joint, {0, length * -0.5, size * -0.02}},
                .axis = {1, 0, 0},
                .angle_deg = 90,
                .size = {weight, size * 0.02},
                .colour = colour});

    const Anchor hook{joint,
                      {0, model.measure([this, k] { return -attach_[k] * arms_[k].length_m; }), size * 0.03}};
    model.body({.shape = Shape::sphere, .at = hook, .size = {size * 0.026}, .colour = paint::gold});
    describe_tip_velocity(model, k, angle, tip, scales);
    auto pull = describe_rod_forces(model, k, tip, scales);
    pull.from = hook;
    describe_force(model, ForceKind::spring, pull, forces_[k].spring, {"stiffness"});
    auto& scene = model.description;
    scene.trails.push_back({.of = tip, .seconds = 0.8F, .colour = colour});
    scene.labels.push_back({.at = {.offset = {x, size * 0.26, 0}},
                            .colour = colour,
                            .key = static_cast<std::int8_t>(k),
                            .setting = "mass" + arms_[k].suffix});

    model.handle({.label = "hook", .from = hook, .radius = size * 0.03},
                 {.move = [this, k](double x_m,
                                    double y_m) { return move_hook(k, x_m - rods_.rods[k].pivot_x_m, y_m); },
                  .settings = {"attach" + arms_[k].suffix}});
    model.handle(
        {.label = "rod", .from = {joint}, .to = tip, .radius = size * 0.025, .channel = angle.channel},
        {.move =
             [this, k](double x_m, double y_m) {
               hold(k) = angle_toward_rad(k, x_m - rods_.rods[k].pivot_x_m, y_m);
               return Assignments{};
             },
         .release = [this, k] { return let_go(k); },
         .settings = {"angle" + arms_[k].suffix, "omega" + arms_[k].suffix}});
    return hook;
  }

  Assignments move_hook(std::size_t k, double dx_m, double dy_m) const {
    const double angle = swings_.arms[k].angle_rad;
    const double share = (dx_m * std::sin(angle) - dy_m * std::cos(angle)) / arms_[k].length_m;
    return {assign("attach" + arms_[k].suffix, std::clamp(rounded(share, 100), 0.0, 1.0))};
  }

  Names force_settings() const override {
    return each_arm({"mass"}, {"gravity", "damping", "push", "stiffness"});
  }
  physics::Mechanism& mechanism() override { return rods_; }

  std::size_t configure() override {
    rods_.rods[0] = {-separation_m_ / 2, arms_[0].length_m, arms_[0].mass_kg, model_};
    rods_.rods[1] = {separation_m_ / 2, arms_[1].length_m, arms_[1].mass_kg, model_};
    rods_.spring = {stiffness_n_m_, {attach_[0] * arms_[0].length_m, attach_[1] * arms_[1].length_m}};
    return 2;
  }

  double separation_m_ = 1;
  double stiffness_n_m_ = 2;
  std::array<double, 2> attach_{0.5, 0.5};
  physics::RodModel model_ = physics::RodModel::midpoint;
  physics::Rods rods_;
};

}  // namespace

std::unique_ptr<Scene> make_coupled_pendulum() { return std::make_unique<CoupledPendulum>(); }

}  // namespace physroom::scenes
