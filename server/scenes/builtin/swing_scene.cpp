#include "server/scenes/builtin/swing_scene.hpp"

#include <algorithm>

namespace physroom::scenes {

using physics::degrees;
using physics::radians;
using physics::turn_rad;
using protocol::Quantity;
using protocol::Shape;

void SwingScene::declare_arm(Settings& settings, std::size_t k, double shortest_m, double longest_m) {
  auto& arm = arms_[k];
  settings.add({.name = "length" + arm.suffix,
                .label = "Length",
                .unit = "m",
                .group = arm.title,
                .help = "From the pivot to the free end.",
                .min = shortest_m,
                .max = longest_m,
                .logarithmic = true,
                .in_picture = true},
               arm.length_m);
  settings.add({.name = "mass" + arm.suffix,
                .label = "Mass",
                .unit = "kg",
                .group = arm.title,
                .help = "Its mass.",
                .min = 0.1,
                .max = 20,
                .logarithmic = true},
               arm.mass_kg);
  settings.add({.name = "angle" + arm.suffix,
                .label = "Start angle",
                .unit = "°",
                .group = arm.title,
                .help = "At the start, from straight down toward the right.",
                .min = -180,
                .max = 180,
                .in_picture = true},
               arm.angle_deg);
  settings.add({.name = "omega" + arm.suffix,
                .label = "Start spin",
                .unit = "°/s",
                .group = arm.title,
                .help = "The angular velocity at the start.",
                .min = -1000,
                .max = 1000,
                .in_picture = true},
               arm.omega_deg_s);
}

void SwingScene::declare_world(Settings& settings) {
  settings.add_gravity(gravity_m_s2_);
  settings.add({.name = "damping",
                .label = "Damping",
                .unit = "/s",
                .group = "World",
                .help = "Air drag: it adds -damping × omega to each angular acceleration.",
                .min = 0,
                .max = 5,
                .logarithmic = true},
               damping_per_s_);
  settings.add({.name = "push",
                .label = "Push",
                .unit = "N",
                .group = "World",
                .help = "The force to the right on a free end while its key is held.",
                .min = -50,
                .max = 50},
               push_newtons_);
}

Quantity SwingScene::describe_arm(SceneModel& model, std::size_t k) {
  const auto& arm = arms_[k];
  if (k < key_count) model.key({.key = static_cast<std::uint8_t>(k), .label = "push"}, "push");
  return model.moving(
      {.name = "angle" + arm.suffix + "_deg", .label = "Angle", .unit = "°", .group = arm.title},
      [this, k] { return 360 * turns_[k] + degrees(swings_.arms[k].angle_rad); },
      {.name = "omega" + arm.suffix + "_deg_s",
       .label = "Angular velocity",
       .unit = "°/s",
       .group = arm.title},
      [this, k] { return degrees(swings_.arms[k].omega_rad_s); });
}

Names SwingScene::each_arm(const Names& stems, Names others) const {
  for (std::size_t k = 0; k < swings_.count; ++k) {
    for (const auto& stem : stems) others.push_back(stem + arms_[k].suffix);
  }
  return others;
}

void SwingScene::describe_energy(SceneModel& model, Names forces) {
  forces.emplace_back("gravity");
  describe_energies(model, each_arm({"mass"}), forces, [this] {
    return Energies{mechanism().kinetic_joules(swings_), mechanism().potential_joules(swings_),
                    swings_.heat_joules};
  });
}

// The scales do not depend on gravity, which may be hidden, and whose effect on the arrows is worth seeing.
SwingScene::ArrowScales SwingScene::describe_scales(SceneModel& model) {
  std::vector<std::function<double()>> masses_kg;
  std::ranges::transform(each_arm({"mass"}), std::back_inserter(masses_kg),
                         [&](const auto& name) { return model.as_drawn(name); });
  const auto longest_m = [this] {
    return std::ranges::max(std::span(arms_).first(swings_.count), {}, &Arm::length_m).length_m;
  };
  return {.velocity = model.measure([=] { return 0.2 * std::sqrt(longest_m()); }),
          .force = model.measure([=] {
            double heaviest_kg = 0;
            for (const auto& mass_kg : masses_kg) heaviest_kg = std::max(heaviest_kg, mass_kg());
            return 0.022 * longest_m() / heaviest_kg;
          })};
}

void SwingScene::describe_tip_velocity(SceneModel& model, std::size_t k, Quantity angle,
                                       const protocol::Anchor& tip, const ArrowScales& scales) const {
  describe_velocity(model, {.from = tip,
                            .vector = {model.rate_of(angle) * radians(1), 0, 0},
                            .metres_per_unit = scales.velocity,
                            .turns_with_body = true,
                            .times = {"length" + arms_[k].suffix}});
}

protocol::Arrow SwingScene::describe_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                            const protocol::Anchor& centre_of_mass,
                                            const ArrowScales& scales) {
  protocol::Arrow usual{.from = centre_of_mass, .metres_per_unit = scales.force, .axes = tip.body};
  const auto push = force_channel(model, [this, k] { return forces_[k].push; }, {"push"});
  describe_weight(model, centre_of_mass, "mass" + arms_[k].suffix, scales.force, tip.body);
  describe_force(model, ForceKind::applied,
                 {.from = tip, .vector = {push, 0, 0}, .metres_per_unit = scales.force, .axes = tip.body});
  describe_force(model, ForceKind::drag, usual, forces_[k].drag, force_settings());
  describe_force(model, ForceKind::net, usual, forces_[k].net, force_settings());
  return usual;
}

Quantity SwingScene::describe_bob_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                         const ArrowScales& scales) {
  auto arrow = describe_forces(model, k, tip, tip, scales);
  describe_force(model, ForceKind::support, arrow, forces_[k].support, force_settings());
  const auto tension = force_channel(model, [this, k] { return forces_[k].tension; }, force_settings());
  arrow.vector = {0, tension, 0};
  arrow.turns_with_body = true;
  describe_force(model, ForceKind::tension, arrow);
  return tension;
}

protocol::Arrow SwingScene::describe_rod_forces(SceneModel& model, std::size_t k, const protocol::Anchor& tip,
                                                const ArrowScales& scales) {
  auto usual = describe_forces(model, k, tip, {tip.body, {0, tip.offset.y * 0.5, 0}}, scales);
  describe_force(model, ForceKind::support,
                 {.from = {tip.body}, .metres_per_unit = scales.force, .axes = tip.body}, forces_[k].support,
                 force_settings());
  return usual;
}

protocol::Index SwingScene::describe_pivot(SceneModel& model, const protocol::Anchor& at, Quantity angle,
                                           Quantity pin_radius) {
  model.body({.shape = Shape::sphere, .at = at, .size = {pin_radius}});
  return model.body({.at = at, .axis = {0, 0, 1}, .angle_deg = angle});
}

protocol::Index SwingScene::describe_bob(SceneModel& model, std::size_t k, protocol::Index joint,
                                         const SideView& view, std::uint32_t colour) {
  const auto length = model.measure([this, k] { return arms_[k].length_m; });
  const auto radius = model.measure([this, mass_kg = model.as_drawn("mass" + arms_[k].suffix)] {
    double reach_m = 0;
    for (const auto& arm : arms_) reach_m += arm.length_m;
    // On a very short arm the bobs shrink, but not out of sight.
    const double largest_m =
        std::max(0.6 * std::ranges::min(arms_, {}, &Arm::length_m).length_m, 0.025 * reach_m);
    return std::min(0.065 * reach_m * std::pow(mass_kg(), 0.2), largest_m);
  });
  model.body(
      {.shape = Shape::rod, .at = {joint}, .turns_with_parent = true, .size = {view.size * 0.007, length}});
  return model.body(
      {.shape = Shape::sphere, .at = {joint, {0, length * -1, 0}}, .size = {radius}, .colour = colour});
}

void SwingScene::describe_fulcrum(SceneModel& model, Quantity x, const SideView& view) {
  const auto size = view.size;
  model.body({.shape = Shape::cone,
              .at = {.offset = {x, 0, size * -0.03}},
              .axis = {0, 0, 1},
              .angle_deg = 180,
              .size = {size * 0.05, size * 0.085},
              .colour = paint::steel});
  model.body({.shape = Shape::disc,
              .at = {.offset = {x, size * 0.095, size * -0.03}},
              .size = {size * 0.1, size * 0.022},
              .colour = paint::steel});
}

physics::Swings SwingScene::start() const {
  physics::Swings swings{.count = arms_.size()};
  for (std::size_t k = 0; k < arms_.size(); ++k)
    swings.arms[k] = {radians(arms_[k].angle_deg), radians(arms_[k].omega_deg_s)};
  return swings;
}

void SwingScene::restart() {
  swings_ = start();
  integrator_ = {};
  turns_ = {};
  down_.reset();
  mechanism().loads.held.reset();
  settings_changed();
}

void SwingScene::settings_changed() {
  swings_.count = configure();
  apply_loads();
  restart_account();
  headroom_m_ = 0;
  note_height();
}

void SwingScene::set_keys(const Keys& keys) {
  down_ = keys.down;
  apply_loads();
  if (push_newtons_ != 0) disturbed();
}

void SwingScene::apply_loads() {
  auto& loads = mechanism().loads;
  loads.gravity_m_s2 = gravity_m_s2_;
  loads.damping_per_s = damping_per_s_;
  for (int k = 0; k < key_count; ++k) loads.push_newtons[k] = down_[k] ? push_newtons_ : 0;
}

void SwingScene::restart_account() {
  swings_.heat_joules = 0;
  disturbed();
}

double SwingScene::step_until(double dt_s, const physics::OutOfTime& out_of_time) {
  dt_s = swing(dt_s, out_of_time);
  for (std::size_t k = 0; k < swings_.count; ++k) {
    const double turns = std::round(swings_.arms[k].angle_rad / turn_rad);
    swings_.arms[k].angle_rad -= turns * turn_rad;
    turns_[k] += turns;
  }
  note_height();
  at_rest_ = false;
  if (mechanism().loads.held.none() && down_.none() && !is_driven()) settle(dt_s);
  return dt_s;
}

double SwingScene::swing(double dt_s, const physics::OutOfTime& out_of_time) {
  for (double left_s = dt_s; left_s > 0;) {
    const auto step = integrator_.step(mechanism(), swings_, left_s);
    stepped(step);
    swings_ = step.end;
    left_s -= step.dt_s;
    if (left_s > 0 && out_of_time && out_of_time()) return dt_s - left_s;
  }
  return dt_s;
}

void SwingScene::note_height() {
  for (std::size_t k = 0; k < swings_.count; ++k) {
    headroom_m_ = std::max(headroom_m_, -arms_[k].length_m * std::cos(swings_.arms[k].angle_rad));
  }
}

// Drag never quite ends a swing. It counts as over when a ten-millionth of its energy is left, which is
// 0.01 degrees of a 30 degree swing, or when it has been still for a while, propped up by a spring or another
// rod. The last of its motion is made heat at once.
void SwingScene::settle(double dt_s) {
  constexpr double last_share = 1e-7;
  constexpr double still_share = 1e-10;
  constexpr double long_enough_s = 3;
  const double kinetic_joules = mechanism().kinetic_joules(swings_);
  const double left_joules = kinetic_joules + mechanism().potential_joules(swings_);
  const bool is_spent = left_joules <= last_share * swings_.heat_joules;
  still_for_s_ = kinetic_joules < still_share * swings_.heat_joules ? still_for_s_ + dt_s : 0;
  if (!is_spent && still_for_s_ < long_enough_s) return;
  for (auto& arm : swings_.arms) arm = {.angle_rad = is_spent && gravity_m_s2_ > 0 ? 0 : arm.angle_rad};
  swings_.heat_joules += left_joules - mechanism().potential_joules(swings_);
  at_rest_ = true;
}

double SwingScene::angle_toward_rad(std::size_t k, double dx_m, double dy_m) const {
  return physics::nearest_to(swings_.arms[k].angle_rad,
                             radians(rounded(degrees(std::atan2(dx_m, -dy_m)), 10)));
}

double& SwingScene::hold(std::size_t k) {
  mechanism().loads.held.set(k);
  swings_.arms[k].omega_rad_s = 0;
  restart_account();
  note_height();
  return swings_.arms[k].angle_rad;
}

Assignments SwingScene::let_go(std::size_t k) {
  if (!mechanism().loads.held[k]) return {};
  mechanism().loads.held.reset(k);
  restart_account();
  note_height();
  return start_from_here(k);
}

Assignments SwingScene::start_from_here(std::size_t k) const {
  const double angle_deg = rounded(std::remainder(degrees(swings_.arms[k].angle_rad), 360), 1e6);
  return {assign("angle" + arms_[k].suffix, angle_deg), assign("omega" + arms_[k].suffix, 0)};
}

}  // namespace physroom::scenes
