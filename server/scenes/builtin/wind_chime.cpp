// Uniform rods hang from one bar, and strike each other.

#include <algorithm>

#include "server/physics/chime.hpp"
#include "server/physics/wind.hpp"
#include "server/scenes/builtin/swing_scene.hpp"

namespace physroom::scenes {
namespace {

using physics::max_arms;
using protocol::Shape;

constexpr std::array<std::uint32_t, 5> tints{0xFF8A70, 0xFFC94D, 0x5FD6A4, 0x5DB7FF, 0xB99BFF};

// A free bar rings at a frequency that goes as 1 / length². This is an A for a rod of 1.2 m, and with the
// default lengths the rest are a pentatonic scale.
double tone_hz(double length_m) { return 440 * physics::squared(1.2 / length_m); }
constexpr std::array<double, max_arms> default_lengths_m{1.2,   1.133, 1.069, 0.98,  0.925, 0.849,
                                                         0.801, 0.756, 0.693, 0.654, 0.6,   0.566};

class WindChime final : public SwingScene {
 public:
  WindChime() {
    damping_per_s_ = 0.05;
    for (std::size_t k = 0; k < max_arms; ++k) {
      arms_.push_back({.suffix = std::to_string(k + 1),
                       .title = fmt::format("Rod {}", k + 1),
                       .length_m = default_lengths_m[k]});
      position_m_[k] = rounded(0.15 * (static_cast<double>(k) - 2), 100);
    }
    arms_[0].angle_deg = -35;
  }

  void seed(std::uint64_t seed) override { wind_.start_over(seed); }

  void declare(Settings& settings) override {
    settings.add({.name = "count",
                  .label = "Rods",
                  .group = "Chime",
                  .help = "How many rods hang. A change starts the scene over.",
                  .min = 2,
                  .max = max_arms,
                  .in_picture = true},
                 count_);
    settings.add({.name = "radius",
                  .label = "Radius",
                  .unit = "m",
                  .group = "Chime",
                  .help = "Of every rod.",
                  .min = 0.005,
                  .max = 0.05,
                  .in_picture = true},
                 radius_m_);
    settings.add({.name = "restitution",
                  .label = "Restitution",
                  .group = "Chime",
                  .help = "The share of their closing speed at which two rods part.",
                  .min = 0,
                  .max = 1},
                 restitution_);
    settings.add({.name = "wind_speed",
                  .label = "Wind",
                  .unit = "m/s",
                  .group = "Chime",
                  .help = "It blows to the right, with gusts of half its speed.",
                  .min = 0,
                  .max = 15},
                 wind_speed_m_s_);
    declare_world(settings);
    for (std::size_t k = 0; k < max_arms; ++k) {
      settings.add({.name = "position" + arms_[k].suffix,
                    .label = "Position",
                    .unit = "m",
                    .group = arms_[k].title,
                    .help = "The x of its pivot, at least three radii from the next.",
                    .min = -3,
                    .max = 3,
                    .in_picture = true},
                   position_m_[k]);
      declare_arm(settings, k, 0.2, 3);
    }
  }

  int structure() const override { return count_; }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "Rods strike each other. Turn the sound on to hear them.";
    std::erase_if(scene.settings, [this](const protocol::Setting& setting) {
      return std::any_of(arms_.begin() + count_, arms_.end(),
                         [&](const Arm& arm) { return arm.title == setting.group; });
    });
    std::vector<protocol::Quantity> angles;
    angles.reserve(count());
    for (std::size_t k = 0; k < count(); ++k) angles.push_back(describe_arm(model, k));
    const auto strikes = model.channel(
        {.name = "strikes", .label = "Strikes", .group = "Chime", .stepped = true, .whole = true},
        [this] { return static_cast<double>(strikes_); });
    describe_energy(model);

    const auto view = describe_side_view(model, [this] { return extent(); });
    const auto radius = model.measure([this] { return radius_m_; });
    model.body({.shape = Shape::disc,
                .at = {.offset = {model.measure([this] { return (leftmost_m() + rightmost_m()) / 2; }), 0,
                                  radius * -2}},
                .axis = {0, 0, 1},
                .angle_deg = 90,
                .size = {radius * 1.1,
                         model.measure([this] { return rightmost_m() - leftmost_m() + 10 * radius_m_; })},
                .colour = paint::steel});
    const auto scales = describe_scales(model);
    track_forces(model, chime_);
    for (std::size_t k = 0; k < count(); ++k) describe_rod(model, k, angles[k], radius, scales);
    scene.labels.push_back({.at = {.offset = {view.centre_x, view.size * 0.25, 0}},
                            .text = "Strikes",
                            .channel = strikes.channel});

    Assignments cradle{{"radius", "0.05"}, {"restitution", "1"}, {"damping", "0"}, {"angle1", "-25"}};
    for (int number = 1; number <= 5; ++number) cradle.push_back(assign(fmt::format("length{}", number), 2));
    model.preset({"Newton's cradle", "Equal rods hand one swing down the row."}, cradle);
    model.preset({"Breeze", "Twelve light rods in a gusty wind."}, breeze());
    model.preset({"Dead weight", "With no bounce, the rods move off together."},
                 {{"restitution", "0"}, {"angle1", "-70"}});
  }

  Result<> check(bool carries_on) const override {
    constexpr double rounding_m = 1e-9;
    constexpr double sunk_m = 3 * physics::Chime::touching_m;  // rods that lean on each other do not overlap
    for (std::size_t i = 0; i < count(); ++i) {
      for (std::size_t j = i + 1; j < count(); ++j) {
        if (std::abs(position_m_[i] - position_m_[j]) > 3 * radius_m_ - rounding_m) continue;
        return fail(say("pivots-too-close",
                        "would put the pivots of rods {first} and {second} under three radii apart",
                        {{"first", i + 1}, {"second", j + 1}}));
      }
    }
    physics::Rods rods;
    lay_out(rods);
    auto at_start = start();
    at_start.count = count();
    if (const auto pair = physics::Capsules(rods, radius_m_, at_start).overlap(sunk_m)) {
      return fail(say("rods-overlap-at-start", "would make rods {first} and {second} overlap at the start",
                      {{"first", pair->first + 1}, {"second", pair->second + 1}}));
    }
    if (const auto pair = physics::Capsules(rods, radius_m_, swings_).overlap(sunk_m); pair && carries_on) {
      return fail(say("rods-overlap-now", "would make rods {first} and {second} overlap where they are now",
                      {{"first", pair->first + 1}, {"second", pair->second + 1}}));
    }
    return {};
  }

  void restart() override {
    strikes_ = 0;
    chime_ = {};
    SwingScene::restart();
  }

  std::vector<protocol::Event> take_events() override { return std::exchange(events_, {}); }

 private:
  void describe_rod(SceneModel& model, std::size_t k, protocol::Quantity angle, protocol::Quantity radius,
                    const ArrowScales& scales) {
    const auto tint = tints[k % tints.size()];
    const auto length = model.measure([this, k] { return arms_[k].length_m; });
    const auto joint = describe_pivot(
        model, {.offset = {model.measure([this, k] { return position_m_[k]; }), 0, 0}}, angle, radius * 1.05);
    const protocol::Anchor tip{joint, {0, length * -1, 0}};
    model.body({.shape = Shape::rod,
                .at = {joint},
                .turns_with_parent = true,
                .size = {radius, length},
                .colour = tint});
    model.body({.shape = Shape::sphere, .at = tip, .size = {radius}, .colour = tint});
    describe_tip_velocity(model, k, angle, tip, scales);
    if (k < forces_.size()) {
      auto push = describe_rod_forces(model, k, tip, scales);
      push.from = tip;
      describe_force(model, ForceKind::normal, push, forces_[k].normal, force_settings());
    }
    model.handle({.label = "rod", .from = {joint}, .to = tip, .radius = radius, .channel = angle.channel},
                 {.move =
                      [this, k](double x_m, double y_m) {
                        hold(k);
                        chime_.carry(swings_, k, angle_toward_rad(k, x_m - position_m_[k], y_m));
                        return Assignments{};
                      },
                  .release = [this, k] { return drop(k); },
                  .settings = each_arm({"angle", "omega"})});
  }

  // If the hand pushed other rods out of their start places, they must start from here too.
  Assignments drop(std::size_t k) {
    auto changes = let_go(k);
    auto at_start = start();
    at_start.count = count();
    at_start.arms[k] = swings_.arms[k];
    if (changes.empty() || !physics::Capsules(chime_.rods, radius_m_, at_start).overlap(0)) return changes;
    for (std::size_t other = 0; other < count(); ++other)
      std::ranges::copy(start_from_here(other), std::back_inserter(changes));
    return changes;
  }

  static Assignments breeze() {
    Assignments values{{"count", "12"}, {"wind_speed", "5"}, {"angle1", "0"}, {"radius", "0.03"}};
    for (std::size_t k = 0; k < max_arms; ++k)
      values.push_back(assign(fmt::format("mass{}", k + 1), k % 2 == 0 ? 0.2 : 0.5));
    return values;
  }

  std::size_t count() const { return static_cast<std::size_t>(count_); }
  double leftmost_m() const { return *std::min_element(position_m_.begin(), position_m_.begin() + count_); }
  double rightmost_m() const { return *std::max_element(position_m_.begin(), position_m_.begin() + count_); }

  Extent extent() const {
    double longest_m = 0;
    for (std::size_t k = 0; k < count(); ++k) longest_m = std::max(longest_m, arms_[k].length_m + radius_m_);
    const double margin_m = 0.06 * (rightmost_m() - leftmost_m() + 2 * longest_m);
    return {leftmost_m() - 1.04 * longest_m, rightmost_m() + 1.04 * longest_m, -longest_m - margin_m,
            std::max(headroom_m(), margin_m) + margin_m};
  }

  void lay_out(physics::Rods& rods) const {
    for (std::size_t k = 0; k < count(); ++k)
      rods.rods[k] = {position_m_[k], arms_[k].length_m, arms_[k].mass_kg, physics::RodModel::uniform};
  }

  Names force_settings() const override {
    return each_arm({"mass"}, {"gravity", "damping", "push", "wind_speed"});
  }
  physics::Mechanism& mechanism() override { return chime_.rods; }
  bool is_driven() const override { return wind_speed_m_s_ > 0; }

  std::size_t configure() override {
    lay_out(chime_.rods);
    chime_.radius_m = radius_m_;
    chime_.restitution = restitution_;
    wind_.set_mean_speed_m_s(wind_speed_m_s_);
    wind_.set_gustiness_m_s(wind_speed_m_s_ / 2);
    return count();
  }

  double swing(double dt_s, const physics::OutOfTime& out_of_time) override {
    // The wind of the step's middle stands for all of it.
    chime_.rods.wind_n_m = wind_.pressure_pa(dt_s / 2) * 2 * radius_m_;
    auto [done_s, strikes] = chime_.advance(swings_, dt_s, out_of_time);
    wind_.advance(done_s);
    strikes_ += strikes.size();
    // Of a tick's clatter, the hardest two are seen and heard.
    std::ranges::sort(strikes, std::greater(), &physics::Strike::speed_m_s);
    strikes.resize(std::min<std::size_t>(strikes.size(), 2));
    for (const auto& [after_s, contact, speed_m_s] : strikes) {
      events_.push_back({.time_s = after_s,
                         .x = static_cast<float>(contact.x_m),
                         .y = static_cast<float>(contact.y_m),
                         .strength = static_cast<float>(std::min(std::sqrt(speed_m_s / 2), 1.0)),
                         .tone_hz = static_cast<float>(
                             tone_hz(std::min(arms_[contact.a].length_m, arms_[contact.b].length_m)))});
    }
    return done_s;
  }

  int count_ = 5;
  physics::PerArm position_m_{};
  double radius_m_ = 0.02;
  double restitution_ = 0.9;
  double wind_speed_m_s_ = 0;

  physics::Chime chime_;
  physics::Wind wind_{{1, 0, 0}, 0, 0, 0};
  std::uint64_t strikes_ = 0;
  std::vector<protocol::Event> events_;
};

}  // namespace

std::unique_ptr<Scene> make_wind_chime() { return std::make_unique<WindChime>(); }

}  // namespace physroom::scenes
