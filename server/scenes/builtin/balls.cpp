// Five balls on a floor. While a ball's key is held, a force of `lift` times G pushes it up.

#include <array>

#include "server/physics/ball.hpp"
#include "server/physics/pulse_meter.hpp"
#include "server/scenes/arrows.hpp"
#include "server/scenes/paint.hpp"
#include "server/scenes/scene.hpp"

namespace physroom::scenes {
namespace {

using physics::ball_radius_m;
using protocol::Shape;

constexpr int ball_count = 5;
constexpr float metres_per_newton = 0.06F;
constexpr float longest_arrow_m = 6;

enum class LiftMode : std::uint8_t { same_force, own_weight };

struct Config {
  std::array<double, ball_count> mass_kg{1, 1.5, 2, 2.5, 3};
  double gravity_m_s2 = 9.81;
  double lift = 4;
  LiftMode lift_mode = LiftMode::same_force;
  double restitution = 0;
  double max_speed_m_s = 15;
  double pulse_s = 0;
  double ceiling_m = 0;
  bool operator==(const Config&) const = default;

  /// Only what a push depends on, so that one student's change does not wipe what four have measured.
  Config felt_by(int ball) const {
    auto own = *this;
    own.mass_kg.fill(mass_kg[ball]);
    own.max_speed_m_s = 0;
    return own;
  }
};

class Balls final : public Scene {
 public:
  void declare(Settings& settings) override {
    for (int k = 0; k < ball_count; ++k) {
      settings.add({.name = fmt::format("mass{}", k + 1),
                    .label = fmt::format("{} mass", paint::seats[k].name),
                    .unit = "kg",
                    .group = "Masses",
                    .help = fmt::format("The mass of ball {}.", k + 1),
                    .min = 0.1,
                    .max = 20,
                    .logarithmic = true},
                   config_.mass_kg[k]);
    }
    settings.add({.name = "lift",
                  .label = "Lift",
                  .unit = "G",
                  .group = "Force",
                  .help = "The upward force while a key is held, in units of G.",
                  .min = 0,
                  .max = 10},
                 config_.lift);
    settings.add({.name = "lift_mode",
                  .label = "Mode",
                  .group = "Force",
                  .help = "G is the weight of 1 kg (same force), or of each ball (own weight).",
                  .marks = {{"same_force", 0}, {"own_weight", 1}}},
                 config_.lift_mode);
    settings.add({.name = "pulse",
                  .label = "Pulse",
                  .unit = "s",
                  .group = "Force",
                  .help = "Above 0, each press lifts for exactly this long.",
                  .min = 0,
                  .max = 5},
                 config_.pulse_s);
    settings.add_gravity(config_.gravity_m_s2);
    settings.add({.name = "restitution",
                  .label = "Restitution",
                  .group = "World",
                  .help = "The share of its speed that a ball keeps in a bounce.",
                  .min = 0,
                  .max = 1},
                 config_.restitution);
    settings.add({.name = "ceiling",
                  .label = "Ceiling",
                  .unit = "m",
                  .group = "World",
                  .help = "The height at which a ball's top stops. 0 is no ceiling.",
                  .min = 4,
                  .max = 100,
                  .marks = {{"none", 0}},
                  .in_picture = true},
                 config_.ceiling_m);
    settings.add({.name = "max_speed",
                  .label = "Full colour",
                  .unit = "m/s",
                  .group = "World",
                  .help = "The speed at which a ball shows its full colour.",
                  .min = 1,
                  .max = 50,
                  .in_picture = true},
                 config_.max_speed_m_s);
  }

  void describe(SceneModel& model) override {
    model.description.summary = "One force lifts five balls of different mass. Colour shows speed.";
    model.description.view = {
        .eye = {-4, 8, 40}, .target = {0, 4, 0}, .half_width = 10.5, .half_height = 8.5};
    model.body({.shape = Shape::plane, .size = {8, 0, 4}, .grid_m = 1});
    for (int k = 0; k < ball_count; ++k) describe_ball(model, k);

    const auto ceiling = model.channel({.stepped = true}, [this] { return ceiling_m(); });
    model.body({.shape = Shape::plane,
                .at = {.offset = {0, ceiling, 0}},
                .size = {8, 0, 4},
                .grid_m = 1,
                .guide = true});

    model.preset({"Equal pulses", "The same half-second push for every ball."}, {{"pulse", "0.5"}});
    model.preset({"Own weight", "Forces in proportion to mass: all move alike."},
                 {{"lift_mode", "own_weight"}});
    model.preset({"Bouncy room", "Lively balls under a ceiling."},
                 {{"restitution", "0.85"}, {"ceiling", "11"}});
  }

  bool waits_for_a_click() const override { return false; }

  void restart() override {
    time_s_ = 0;
    down_.reset();
    for (int k = 0; k < ball_count; ++k) call_back(k);
    forget_outdated_measurements();
  }

  void forget_measurements() override { meters_ = {}; }

  void settings_changed() override {
    for (int k = 0; k < ball_count; ++k) {
      const double before_m = motion(k).y_m;
      balls_[k].change(properties(k), time_s_);
      if (motion(k).y_m != before_m) ++jumps_[k];  // the ceiling came down past it
    }
    switch_forces();
    forget_outdated_measurements();
  }

  void set_keys(const Keys& keys) override {
    down_ = keys.down;
    for (int k = 0; k < ball_count; ++k) {
      if (keys.pressed[k] && config_.pulse_s > 0) pulse_ends_s_[k] = time_s_ + config_.pulse_s;
    }
    switch_forces();
    for (int k = 0; k < ball_count; ++k) {
      if (keys.pressed[k]) meters_[k].begin(motion(k));
    }
  }

  void step(double dt_s) override {
    constexpr double rounding_s = 1e-9;  // a pulse that ends on a tick ends in that tick
    const double start_s = std::exchange(time_s_, time_s_ + dt_s);
    for (int k = 0; k < ball_count; ++k) {
      double from_s = start_s;
      if (auto& ends_s = pulse_ends_s_[k]; ends_s && *ends_s <= time_s_ + rounding_s) {
        from_s = std::min(*ends_s, time_s_);
        measure(k, start_s, from_s);
        balls_[k].switch_force(is_held(k), from_s);
        ends_s.reset();
      }
      measure(k, from_s, time_s_);
    }
  }

 private:
  void forget_outdated_measurements() {
    for (int k = 0; k < ball_count; ++k) {
      if (config_.felt_by(k) != measured_under_.felt_by(k)) meters_[k] = {};
    }
    measured_under_ = config_;
  }

  void describe_ball(SceneModel& model, int k) {
    const int number = k + 1;
    const auto seat = static_cast<std::uint8_t>(number);
    const std::string group = paint::seats[k].name;
    const auto jump = model.jump_counter(jumps_[k]);
    const auto y = model.moving(
        {.name = fmt::format("y{}_m", number),
         .label = "Centre's height",
         .unit = "m",
         .group = group,
         .lowest = ball_radius_m,
         .jump = jump},
        [this, k] { return motion(k).y_m; },
        {.name = fmt::format("vy{}_m_s", number), .label = "Velocity", .unit = "m/s", .group = group},
        [this, k] { return motion(k).vy_m_s; });
    const auto ay = model.channel({.name = fmt::format("ay{}_m_s2", number),
                                   .label = "Acceleration",
                                   .unit = "m/s²",
                                   .group = group,
                                   .stepped = true},
                                  [this, k] { return motion(k).ay_m_s2; });
    const auto intensity = model.channel(
        {.name = fmt::format("intensity{}", number), .label = "Colour", .group = group, .jump = jump},
        [this, k] { return balls_[k].colour(time_s_).intensity; });
    const auto mass = fmt::format("mass{}", number);
    model.reveals(ay, {"gravity"});
    auto lift = describe_lift(model, k);
    describe_pulse(model, k);

    const double x = 3.0 * (k - 2);
    const auto rgb = balls_[k].colour(time_s_).rgb;
    const auto ball = model.body({.shape = Shape::sphere,
                                  .at = {.offset = {x, y, 0}},
                                  .size = {ball_radius_m},
                                  .colour = rgb,
                                  .intensity = intensity});
    // A staff with metre bands stands from the floor up to the ball.
    model.body({.shape = Shape::rod,
                .at = {.offset = {x, 0, 0}},
                .axis = {0, 0, 1},
                .angle_deg = 180,
                .size = {0.04, y + -ball_radius_m},
                .grid_m = 1,
                .guide = true});

    auto& scene = model.description;
    const auto action = fmt::format("call_back{}", number);
    lift.from = {ball, {0, ball_radius_m, 0}};
    scene.arrows.push_back(std::move(lift));
    describe_forces(model, k, ball, ay);
    describe_velocity(
        model, {.from = {ball, {-1.25, 0, 0}}, .vector = {0, model.rate_of(y), 0}, .metres_per_unit = 0.25F});
    scene.labels.push_back({.at = {.offset = {x, -1.5, 0}},
                            .text = group,
                            .colour = rgb,
                            .key = static_cast<std::int8_t>(k),
                            .setting = mass,
                            .seat = seat,
                            .marker_at = protocol::Anchor{ball, {0, -ball_radius_m, 0}},
                            .marker_channel = y.channel,
                            .marker_action = action});
    model.key({.key = static_cast<std::uint8_t>(k), .label = "lift", .seat = seat}, "lift");
    model.action({.name = action, .label = "Call back", .seat = seat}, [this, k] {
      call_back(k);
      switch_forces();
    });
  }

  // While the lift is hidden, its arrow shows only that it acts: it has no number, and always the same
  // length.
  protocol::Arrow describe_lift(SceneModel& model, int k) {
    if (model.hides_any({"lift"})) {
      const auto is_on =
          model.channel({.stepped = true}, [this, k] { return is_held(k) || pulse_ends_s_[k] ? 1 : 0; });
      return {.vector = {0, is_on, 0}, .metres_per_unit = 2, .longest_m = 4};
    }
    const auto lift =
        model.channel({.stepped = true}, [this, k] { return unless_zero(balls_[k].force_newtons()); });
    model.reveals(lift, {"lift_mode", "gravity"});
    model.reveals(lift, {fmt::format("mass{}", k + 1)},
                  [this] { return config_.lift_mode == LiftMode::own_weight; });
    return {.vector = {0, lift, 0},
            .metres_per_unit = metres_per_newton,
            .longest_m = longest_arrow_m,
            .unit = "N",
            .label = "applied"};
  }

  // The floor, or the ceiling, gives whatever force the ball's acceleration needs besides the other two.
  void describe_forces(SceneModel& model, int k, protocol::Index ball, protocol::Quantity ay) {
    const auto mass = fmt::format("mass{}", k + 1);
    const auto normal = force_channel(model,
                                      [this, k] {
                                        const double unbalanced = config_.mass_kg[k] * config_.gravity_m_s2 -
                                                                  balls_[k].force_newtons();
                                        return motion(k).ay_m_s2 == 0 ? unbalanced : 0;
                                      },
                                      {mass, "gravity", "lift", "lift_mode"});
    describe_weight(model, {ball}, mass, metres_per_newton);
    describe_force(
        model, ForceKind::normal,
        {.from = {ball, {-0.4, 0, 0}}, .vector = {0, normal, 0}, .metres_per_unit = metres_per_newton});
    if (model.hides_any({"lift", "lift_mode"})) return;
    describe_force(model, ForceKind::net,
                   {.from = {ball, {0.5, 0, 0}},
                    .vector = {0, ay, 0},
                    .metres_per_unit = metres_per_newton,
                    .times = {mass}});
  }

  void describe_pulse(SceneModel& model, int k) {
    const int seat = k + 1;
    const auto acceleration = fmt::format("pulse_a{}_m_s2", seat);
    const auto peak = fmt::format("peak{}_m", seat);
    const auto measured = model.channel({.name = acceleration,
                                         .label = "Last push's acceleration",
                                         .unit = "m/s²",
                                         .group = paint::seats[k].name,
                                         .stepped = true},
                                        [this, k] { return meters_[k].acceleration_m_s2(); });
    model.channel({.name = peak,
                   .label = "Centre's last peak",
                   .unit = "m",
                   .group = paint::seats[k].name,
                   .stepped = true},
                  [this, k] { return meters_[k].peak_m(); });
    model.reveals(measured, {"gravity"});  // the lift is in units of g, so this is a known multiple of it
    model.own_columns.push_back({seat, "my_mass_kg", fmt::format("mass{}", seat), 0, "Mass"});
    model.own_columns.push_back({seat, "my_acceleration_m_s2", acceleration});
    model.own_columns.push_back({seat, "my_peak_m", peak, -ball_radius_m, "Peak height"});
  }

  void measure(int k, double from_s, double to_s) {
    const auto from = balls_[k].motion(from_s);
    meters_[k].observe(from, balls_[k].motion(to_s), properties(k).ceiling_m - ball_radius_m);
  }

  std::optional<double> ceiling_m() const {
    return config_.ceiling_m > 0 ? std::optional(config_.ceiling_m) : std::nullopt;
  }

  physics::BallProperties properties(int k) const {
    const double unit_kg = config_.lift_mode == LiftMode::own_weight ? config_.mass_kg[k] : 1;
    return {.mass_kg = config_.mass_kg[k],
            .gravity_m_s2 = config_.gravity_m_s2,
            .lift_newtons = config_.lift * unit_kg * config_.gravity_m_s2,
            .restitution = config_.restitution,
            .ceiling_m = ceiling_m().value_or(std::numeric_limits<double>::infinity()),
            .full_colour_speed_m_s = config_.max_speed_m_s,
            .rgb = paint::seats[k].rgb};
  }

  physics::Motion motion(int k) const { return balls_[k].motion(time_s_); }
  bool is_held(int k) const { return down_[k] && config_.pulse_s == 0; }

  void switch_forces() {
    for (int k = 0; k < ball_count; ++k) {
      balls_[k].switch_force(is_held(k) || pulse_ends_s_[k].has_value(), time_s_);
    }
  }

  void call_back(int k) {
    balls_[k] = physics::Ball(properties(k), time_s_);
    pulse_ends_s_[k].reset();
    ++jumps_[k];
  }

  Config config_;
  Config measured_under_;
  std::array<physics::Ball, ball_count> balls_;
  std::array<std::optional<double>, ball_count> pulse_ends_s_;
  std::array<physics::PulseMeter, ball_count> meters_;
  std::array<std::uint8_t, ball_count> jumps_{};
  KeySet down_;
  double time_s_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_balls() { return std::make_unique<Balls>(); }

}  // namespace physroom::scenes
