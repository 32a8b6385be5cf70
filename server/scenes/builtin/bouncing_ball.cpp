// A ball is dropped, bounces ever lower, and rolls to a stop.

#include <algorithm>

#include "server/physics/trajectory.hpp"
#include "server/scenes/arrows.hpp"
#include "server/scenes/scene.hpp"
#include "server/scenes/side_view.hpp"

namespace physroom::scenes {
namespace {

using protocol::Shape;

constexpr double highest_m = 20;
/// Once the bouncing is over, the floor holds the ball back with this share of its weight.
constexpr double friction = 0.15;

class BouncingBall final : public Scene {
 public:
  void declare(Settings& settings) override {
    settings.add({.name = "height",
                  .label = "Start height",
                  .unit = "m",
                  .group = "Ball",
                  .help = "Of its lowest point, when it is let go.",
                  .min = 0,
                  .max = highest_m,
                  .in_picture = true},
                 start_height_m_);
    settings.add({.name = "speed",
                  .label = "Start speed",
                  .unit = "m/s",
                  .group = "Ball",
                  .help = "Sideways, when it is let go.",
                  .min = 0,
                  .max = 10,
                  .in_picture = true},
                 start_speed_m_s_);
    settings.add({.name = "restitution",
                  .label = "Restitution",
                  .group = "Ball",
                  .help = "The share of its vertical speed that it keeps in a bounce.",
                  .min = 0,
                  .max = 1},
                 restitution_);
    settings.add({.name = "mass",
                  .label = "Mass",
                  .unit = "kg",
                  .group = "Ball",
                  .help = "Its mass.",
                  .min = 0.1,
                  .max = 20,
                  .logarithmic = true},
                 mass_kg_);
    settings.add_gravity(gravity_m_s2_);
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "Each bounce is lower than the last. Where does the energy go?";
    const auto x = model.moving(
        {.name = "x_m", .label = "Distance", .unit = "m", .group = "Ball"}, [this] { return x_m_; }, {},
        [this] { return vx_m_s_; });
    const auto height = model.moving(
        {.name = "height_m", .label = "Height", .unit = "m", .group = "Ball", .lowest = 0.0},
        [this] { return motion().y_m; },
        {.name = "vy_m_s", .label = "Upward velocity", .unit = "m/s", .group = "Ball"},
        [this] { return motion().vy_m_s; });
    const auto bounces = model.channel(
        {.name = "bounces", .label = "Bounces", .group = "Ball", .stepped = true, .whole = true},
        [this] { return static_cast<double>(earlier_bounces_ + impacts().rebounds); });
    const auto peak = model.channel(
        {.name = "last_peak_m", .label = "Last peak", .unit = "m", .group = "Ball", .stepped = true},
        [this] { return of_last_peak(&Peak::height_m); });
    describe_energies(model, {"mass"}, {"gravity"}, [this] {
      const auto now = motion();
      return Energies{mass_kg_ * (vx_m_s_ * vx_m_s_ + now.vy_m_s * now.vy_m_s) / 2,
                      mass_kg_ * gravity_m_s2_ * now.y_m,
                      mass_kg_ * impacts().loss_joules_per_kg + friction_heat_joules_};
    });

    describe_peak(model);

    // The view stands still until the ball is two thirds of the way across, and then goes with it.
    const auto view = describe_side_view(model, [this] {
      const double width_m = 2.4 * top_m_;
      const double left_m = std::max(-0.6 * top_m_, x_m_ - 0.7 * width_m);
      return Extent{left_m, left_m + width_m, -0.3 * top_m_, 1.4 * top_m_};
    });
    const auto floor = model.body({.shape = Shape::plane,
                                   .at = {.offset = {view.centre_x, 0, view.size * 0.45}},
                                   .size = {view.half_width, 0, view.size * 0.5},
                                   .colour = 0xA9B6CC});
    const auto foot = model.body({.at = {.offset = {x, height, 0}}});
    const auto radius = model.measure([this] { return radius_m(); });
    const auto ball = model.body({.shape = Shape::sphere,
                                  .at = {foot, {0, radius, radius * 0.3}},
                                  .size = {radius},
                                  .colour = paint::gold,
                                  .measured_at = foot});
    describe_velocity(model, {.from = {ball},
                              .vector = {model.rate_of(x), model.rate_of(height), 0},
                              .metres_per_unit = view.size * 0.05});
    describe_forces(model, ball);
    scene.trails.push_back({.of = {ball}, .seconds = 5, .colour = paint::gold});
    scene.labels.push_back({.at = {floor, {view.size * -0.3, view.size * -0.12, 0}},
                            .text = "Bounces",
                            .channel = bounces.channel});
    scene.labels.push_back({.at = {floor, {view.size * 0.3, view.size * -0.12, 0}},
                            .text = "Last peak",
                            .channel = peak.channel});

    model.handle({.label = "ball", .from = {ball}, .radius = radius, .channel = height.channel},
                 {.move =
                      [this](double /*x_m*/, double y_m) {
                        held_ = true;
                        vx_m_s_ = 0;
                        earlier_bounces_ = 0;
                        earlier_peak_.reset();
                        fly_from(std::clamp(rounded(y_m - radius_m(), 100), 0.0, highest_m), 0);
                        // Held at the top of the view, it makes the view grow, slowly enough to be stopped.
                        top_m_ = std::clamp(motion().y_m / 1.2, top_m_, 1.01 * top_m_);
                        return Assignments{};
                      },
                  .release =
                      [this] {
                        if (!std::exchange(held_, false)) return Assignments{};
                        vx_m_s_ = start_speed_m_s_;
                        fly_from(motion().y_m, 0);
                        return Assignments{assign("height", motion().y_m)};
                      },
                  .settings = {"height"}});
    describe_presets(model);
  }

  void restart() override {
    earlier_peak_ = std::exchange(flown_under_, conditions()) == conditions() ? last_peak() : std::nullopt;
    held_ = false;
    x_m_ = 0;
    vx_m_s_ = start_speed_m_s_;
    earlier_bounces_ = 0;
    fly_from(start_height_m_, 0);
  }

  void forget_measurements() override { flown_under_ = {}; }

  void settings_changed() override {
    flown_under_ = conditions();
    earlier_peak_.reset();
    earlier_bounces_ += impacts().rebounds;
    fly_from(motion().y_m, motion().vy_m_s);
  }

  void step(double dt_s) override {
    if (held_) return;
    time_s_ += dt_s;
    top_m_ = std::max(top_m_, motion().y_m / 1.2);
    const auto since_s = restitution_ < 1 ? impacts().at_rest_since_s : std::nullopt;
    const double rolling_s = since_s ? std::min(dt_s, time_s_ - *since_s) : 0;
    x_m_ += vx_m_s_ * (dt_s - rolling_s);
    if (rolling_s > 0) roll(rolling_s);
  }

  bool has_come_to_rest() const override {
    const auto now = motion();
    return !held_ && vx_m_s_ == 0 && now.vy_m_s == 0 && now.ay_m_s2 == 0;
  }

 private:
  /// One moment's values, so that a row that is recorded late still has a set that belongs together.
  struct Peak {
    double height_m;
    double bounces;
    double potential_joules;
    double heat_joules;
  };

  std::array<double, 4> conditions() const {
    return {start_height_m_, restitution_, mass_kg_, gravity_m_s2_};
  }

  std::optional<Peak> last_peak() const {
    const auto so_far = impacts();
    if (!so_far.last_peak_m) return earlier_peak_;
    return Peak{*so_far.last_peak_m, static_cast<double>(earlier_bounces_ + so_far.peak_rebounds),
                mass_kg_ * gravity_m_s2_ * *so_far.last_peak_m, mass_kg_ * so_far.peak_loss_joules_per_kg};
  }

  std::optional<double> of_last_peak(double Peak::* part) const {
    const auto peak = last_peak();
    return peak ? std::optional(*peak.*part) : std::nullopt;
  }

  static void describe_presets(SceneModel& model) {
    model.preset({"No loss", "It comes back to the same height for ever."}, {{"restitution", "1"}});
    model.preset({"Half the height", "It keeps 0.707 of its speed, and so half of its energy."},
                 {{"restitution", "0.7071"}});
    model.preset({"On the Moon", "The same heights, more slowly."}, {{"gravity", "Moon"}, {"speed", "0.4"}});
  }

  void describe_forces(SceneModel& model, protocol::Index ball) {
    const protocol::Arrow usual{.from = {ball},
                                .metres_per_unit = model.measure([this, mass_kg = model.as_drawn("mass")] {
                                  return 0.028 * top_m_ / mass_kg();
                                })};
    model.before_sampling([this] {
      const double weight = mass_kg_ * gravity_m_s2_;
      const bool is_on_floor = !held_ && motion().ay_m_s2 == 0;
      const bool is_rolling = is_on_floor && vx_m_s_ > 0 && restitution_ < 1;
      forces_ = {.normal = {0, is_on_floor ? weight : 0},
                 .friction = {is_rolling ? -friction * weight : 0, 0},
                 .hand = {0, held_ ? weight : 0}};
      forces_.net = forces_.normal + forces_.friction + forces_.hand - glm::dvec2(0, weight);
    });
    const Names reveals{"mass", "gravity"};
    describe_weight(model, usual.from, "mass", usual.metres_per_unit);
    describe_force(model, ForceKind::normal, usual, forces_.normal, reveals);
    describe_force(model, ForceKind::friction, usual, forces_.friction, reveals);
    describe_force(model, ForceKind::support, usual, forces_.hand, reveals);
    describe_force(model, ForceKind::net, usual, forces_.net, reveals);
  }

  void describe_peak(SceneModel& model) {
    const auto add = [&](protocol::Channel channel, double Peak::* part) {
      channel.group = "At the last peak";
      channel.stepped = true;
      return model.channel(std::move(channel), [this, part] { return of_last_peak(part); });
    };
    add({.name = "peak_bounces", .label = "Bounces", .whole = true}, &Peak::bounces);
    const auto potential =
        add({.name = "peak_potential_J", .label = "Potential energy", .unit = "J"}, &Peak::potential_joules);
    const auto heat = add({.name = "peak_heat_J", .label = "Heat", .unit = "J"}, &Peak::heat_joules);
    for (const auto& energy : {potential, heat}) model.reveals(energy, {"mass", "gravity"});
  }

  /// For the picture alone: the ball is a point, at the bottom of what is drawn.
  double radius_m() const { return 0.06 * top_m_; }
  physics::Motion motion() const { return path_.at(time_s_); }
  physics::Impacts impacts() const { return path_.impacts(time_s_); }

  /// Starts a new flight, and restarts the energy account.
  void fly_from(double height_m, double vy_m_s) {
    constexpr double least_in_view_m = 1;
    time_s_ = 0;
    path_ = {{.acceleration_m_s2 = -gravity_m_s2_, .restitution = restitution_}, 0, height_m, vy_m_s};
    friction_heat_joules_ = 0;
    const double rise_m = gravity_m_s2_ > 0 ? std::min(vy_m_s * vy_m_s / (2 * gravity_m_s2_), highest_m) : 0;
    if (!held_) top_m_ = std::max(height_m + rise_m, least_in_view_m);
  }

  void roll(double dt_s) {
    const double slowing_m_s2 = friction * gravity_m_s2_;
    const double end_m_s = std::max(vx_m_s_ - slowing_m_s2 * dt_s, 0.0);
    const double distance_m = (vx_m_s_ + end_m_s) / 2 * std::min(dt_s, vx_m_s_ / slowing_m_s2);
    friction_heat_joules_ += mass_kg_ * slowing_m_s2 * distance_m;
    x_m_ += distance_m;
    vx_m_s_ = end_m_s;
  }

  double start_height_m_ = 2;
  double start_speed_m_s_ = 1;
  double restitution_ = 0.8;
  double mass_kg_ = 1;
  double gravity_m_s2_ = 9.81;

  physics::Trajectory path_{{}, 0, 0, 0};
  double time_s_ = 0;
  double x_m_ = 0;
  double vx_m_s_ = 0;
  double friction_heat_joules_ = 0;
  std::uint64_t earlier_bounces_ = 0;
  /// The height that the view is fitted to.
  double top_m_ = 1;
  bool held_ = false;
  struct Forces {
    glm::dvec2 normal{0};
    glm::dvec2 friction{0};
    glm::dvec2 hand{0};
    glm::dvec2 net{0};
  } forces_;
  /// From before a restart.
  std::optional<Peak> earlier_peak_;
  std::array<double, 4> flown_under_{};
};

}  // namespace

std::unique_ptr<Scene> make_bouncing_ball() { return std::make_unique<BouncingBall>(); }

}  // namespace physroom::scenes
