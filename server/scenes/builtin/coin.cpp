// A fair coin, tossed from side to side.

#include <algorithm>
#include <random>

#include "server/physics/toss.hpp"
#include "server/scenes/arrows.hpp"
#include "server/scenes/scene.hpp"

namespace physroom::scenes {
namespace {

using protocol::Shape;

class Coin final : public Scene {
 public:
  void seed(std::uint64_t seed) override { random_.seed(seed); }

  void declare(Settings& settings) override {
    settings.add({.name = "speed",
                  .label = "Speed",
                  .unit = "m/s",
                  .group = "Toss",
                  .help = "The launch speed.",
                  .min = 2,
                  .max = 12,
                  .in_picture = true},
                 speed_m_s_);
    settings.add({.name = "repeat",
                  .label = "Repeat",
                  .group = "Toss",
                  .help = "How many tosses in a row.",
                  .min = 1,
                  .max = 10000,
                  .logarithmic = true},
                 repeat_);
    settings.add_gravity(gravity_m_s2_, 1, /*in_picture=*/true);  // the table is made to fit the throw
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "A fair coin. The light face is heads.";
    const auto radius = model.measure([this] { return measures().radius_m; });
    const auto thickness = model.measure([this] { return measures().thickness_m; });
    const auto x = model.moving(
        {.name = "x_m", .label = "x", .unit = "m", .group = "Coin"}, [this] { return pose_.x_m; }, {},
        [this] { return pose_.vx_m_s; });
    const auto y = model.moving(
        {.name = "y_m", .label = "y", .unit = "m", .group = "Coin", .lowest = thickness * 0.5},
        [this] { return pose_.y_m; }, {}, [this] { return pose_.vy_m_s; });
    const auto count = [&](const char* name, const char* label, const std::uint64_t& tally) {
      return model.channel({.name = name, .label = label, .group = "Count", .stepped = true, .whole = true},
                           [&tally] { return static_cast<double>(tally); });
    };
    const auto tosses = count("tosses", "Tosses", tosses_);
    const auto heads = count("heads", "Heads", heads_);

    const auto size = model.measure([this] { return size_m_; });
    scene.view = {.eye = {0, size * 1.75, size * 3.6},
                  .target = {0, size * 0.4, 0},
                  .half_width = size * 0.95,
                  .half_height = size * 0.76};
    model.body(
        {.shape = Shape::plane, .size = {size * 0.8, 0, size * 0.42}, .colour = 0x28634F, .grid_m = 0.1F});

    const auto heading = model.body({.at = {.offset = {x, y, 0}},
                                     .axis = {0, 1, 0},
                                     .angle_deg = model.measure([this] { return pose_.heading_deg; })});
    const auto flip =
        model.moving({}, [this] { return pose_.flip_deg; }, {}, [this] { return pose_.flip_deg_s; });
    const auto coin =
        model.body({.at = {heading}, .axis = {1, 0, 0}, .angle_deg = flip, .turns_with_parent = true});
    // A rim, a field and a boss, each standing a little proud of the last on both faces.
    const auto layer = [&](double width, double depth, std::uint32_t light, std::uint32_t dark) {
      model.body({.shape = Shape::disc,
                  .at = {coin},
                  .turns_with_parent = true,
                  .size = {radius * width, thickness * depth},
                  .colour = light,
                  .back_colour = dark});
    };
    layer(1, 0.9, 0xF2C14E, 0x8A5326);
    layer(0.84, 0.95, 0xFFF0BF, 0x57321A);
    layer(0.42, 1.02, 0xF7CF6A, 0x7A4820);

    describe_velocity(model, {.from = {heading},
                              .vector = {model.rate_of(x), model.rate_of(y), 0},
                              .metres_per_unit = size * 0.06});
    describe_forces(model, heading, size);
    scene.trails.push_back({.of = {coin}, .seconds = 1.2F});
    scene.labels.push_back({.at = {.offset = {size * -0.17, size * -0.05, size * 0.44}},
                            .text = "Tosses",
                            .channel = tosses.channel});
    scene.labels.push_back({.at = {.offset = {size * 0.17, size * -0.05, size * 0.44}},
                            .text = "Heads",
                            .channel = heads.channel});
    scene.keys.push_back({.key = 0, .label = "toss"});
    model.preset({"Ten tosses", "Seldom exactly five heads."}, {{"repeat", "10"}});
    model.preset({"A hundred", "The share of heads closes on a half."}, {{"repeat", "100"}, {"speed", "3"}});
    model.preset({"On the Moon", "Slow enough to count the turns."}, {{"gravity", "Moon"}, {"speed", "3"}});
  }

  void restart() override {
    tosses_ = heads_ = 0;
    toss_.reset();
    pose_ = {.x_m = -measures().range_m / 2};
    repeat();
  }

  // The count and the face carry over from one run to the next.
  void repeat() override {
    toss_.reset();
    tossed_in_a_row_ = 0;
    lay_down();
  }

  void settings_changed() override {
    if (toss_) toss_->change_gravity(gravity_m_s2_);
  }

  void set_keys(const Keys& keys) override {
    if (!keys.pressed[0] || !has_come_to_rest()) return;
    toss_.reset();
    tossed_in_a_row_ = 0;
  }

  void step(double dt_s) override {
    constexpr double shown_s = 0.5;  // it lies for this long between tosses, for its face to be seen
    while (dt_s > 0 && !has_come_to_rest()) {
      auto& toss = toss_ ? *toss_ : launch();
      const bool was_moving = toss.time_left_s() > 0;
      toss.advance(dt_s);
      pose_ = toss.pose();
      size_m_ = std::max({size_m_, pose_.y_m, std::abs(pose_.x_m) / 0.65});
      if (was_moving && toss.time_left_s() <= 0) {
        ++tosses_;
        ++tossed_in_a_row_;
        heads_ += physics::shows_light_face(pose_) ? 1 : 0;
      }
      dt_s = -(toss.time_left_s() + shown_s);
      if (dt_s >= 0) toss_.reset();
    }
  }

  bool has_come_to_rest() const override {
    return tossed_in_a_row_ >= repeat_ && (!toss_ || toss_->time_left_s() <= 0);
  }

 private:
  void describe_forces(SceneModel& model, protocol::Index coin, protocol::Quantity size) {
    constexpr double mass_kg = 0.01;
    const auto add = [&](ForceKind kind, protocol::Quantity upward_m_s2) {
      describe_force(model, kind,
                     {.from = {coin},
                      .vector = {0, upward_m_s2 * mass_kg, 0},
                      .metres_per_unit = size * 2.5,
                      .longest_m = 100});
    };
    add(ForceKind::weight, model.measure([this] { return -gravity_m_s2_; }));
    add(ForceKind::normal, force_channel(model, [this] { return pose_.ay_m_s2 + gravity_m_s2_; }, {}));
    add(ForceKind::net, model.measure([this] { return pose_.ay_m_s2; }));
  }

  physics::Throw measures() const {
    return toss_ ? toss_->measures() : physics::Throw(speed_m_s_, gravity_m_s2_);
  }

  // It stays where it landed, unless the throw has changed so much that it would miss the table.
  void lay_down() {
    const auto next = measures();
    if (std::abs(std::abs(pose_.x_m) - next.range_m / 2) > next.range_m / 20)
      pose_.x_m = std::copysign(next.range_m / 2, pose_.x_m);
    pose_.y_m = next.thickness_m / 2;
    pose_.ay_m_s2 = 0;
    size_m_ = next.height_m + next.thickness_m;
  }

  physics::Toss& launch() {
    lay_down();
    const int half_turns = 5 + static_cast<int>(random_() >> 63);
    return toss_.emplace(measures(), gravity_m_s2_, pose_, half_turns);
  }

  double speed_m_s_ = 6;
  int repeat_ = 1;
  double gravity_m_s2_ = 9.81;

  std::mt19937_64 random_;
  std::optional<physics::Toss> toss_;
  physics::CoinPose pose_;
  double size_m_ = 1;
  int tossed_in_a_row_ = 0;
  std::uint64_t tosses_ = 0;
  std::uint64_t heads_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_coin() { return std::make_unique<Coin>(); }

}  // namespace physroom::scenes
