// Leaves in a gusty wind, with a marked tracer and a windsock.

#include <cmath>
#include <glm/geometric.hpp>

#include "server/physics/angles.hpp"
#include "server/scenes/arrows.hpp"
#include "server/scenes/builtin/windsock.hpp"
#include "server/scenes/scene.hpp"

namespace physroom::scenes {
namespace {

using physics::AirModel;
using physics::leaf_box_m;
using protocol::Shape;

/// The settings that the air's force on a leaf gives away. At rest it is the pressure on the area, and at
/// terminal speed it is the weight.
const Names in_force{"area", "mass", "gravity", "model", "turbulence"};

class WindScene final : public Scene {
 public:
  void seed(std::uint64_t seed) override {
    flight_ = physics::LeafFlight(static_cast<std::uint32_t>(seed * 0x9E3779B1));
  }

  void declare(Settings& settings) override {
    declare_wind(settings);
    settings.add({.name = "count",
                  .label = "Count",
                  .group = "Leaves",
                  .help = "How many leaves there are, with the tracer.",
                  .min = 1,
                  .max = protocol::max_room_particles,
                  .logarithmic = true,
                  .in_picture = true},
                 count_);
    settings.add({.name = "mass",
                  .label = "Mass",
                  .unit = "kg",
                  .group = "Leaves",
                  .help = "Of every leaf.",
                  .min = 0.00001,
                  .max = 1,
                  .logarithmic = true},
                 leaf_.mass_kg);
    settings.add({.name = "area",
                  .label = "Area",
                  .unit = "m²",
                  .group = "Leaves",
                  .help = "The tracer's. The others' vary by half of it either way.",
                  .min = 0.0001,
                  .max = 0.1,
                  .logarithmic = true},
                 leaf_.area_m2);
    settings.add({.name = "model",
                  .label = "Force",
                  .group = "Leaves",
                  .help = "drag: by the air's speed past the leaf. pressure: by the wind's speed alone.",
                  .marks = {{"drag", 0}, {"pressure", 1}}},
                 leaf_.model);
    settings.add_gravity(leaf_.gravity_m_s2);
  }

  void describe(SceneModel& model) override {
    auto& scene = model.description;
    scene.summary = "Leaves in a gusty wind. The arrow is the air's force on the marked one.";
    scene.view = {.eye = {-5, 9, 36}, .target = {0, 5.2, 0}, .half_width = 10, .half_height = 7.9};
    const auto speed =
        model.channel({.name = "wind_speed_m_s", .label = "Speed", .unit = "m/s", .group = "Wind"},
                      [this] { return wind_.speed_m_s(); });
    model.channel({.name = "pressure_Pa", .label = "Pressure", .unit = "Pa", .group = "Wind"},
                  [this] { return wind_.pressure_pa(); });
    model.body({.shape = Shape::plane, .size = {leaf_box_m.x, 0, leaf_box_m.z}, .grid_m = 1});
    model.particles(
        {.size = {leaf_box_m.x, leaf_box_m.y, leaf_box_m.z},
         .colour = 0xF2B134,
         .back_colour = 0xC8452A,
         .intensity = speed * 0.16 + -0.45,
         .count = protocol::max_room_particles,
         .particle_m =
             model.measure([this, area_m2 = model.as_drawn("area")] { return drawn_length_m(area_m2()); })},
        [this, is_open = !model.hides_any(in_force)] { return ParticleCloud{&flight_, is_open}; });
    describe_tracer(model);
    sock_.describe(model, {3.5, 0, 3.4});

    scene.labels.push_back(
        {.at = {.offset = {0, -0.5, 4}}, .text = "Wind", .key = 0, .channel = speed.channel});
    scene.keys.push_back({.key = 0, .label = "gust"});
    model.preset({"Still air", "Each leaf falls at its own terminal speed."}, {{"speed", "0"}});
    model.preset({"Steady", "No gusts and no eddies."}, {{"gustiness", "0"}, {"turbulence", "0"}});
    model.preset({"Squalls", "From a lull to twice the speed."},
                 {{"speed", "7"}, {"gustiness", "7"}, {"turbulence", "0.5"}});
    model.preset({"Updraught", "Rising air holds the leaves up."},
                 {{"direction_x", "0.4"}, {"direction_y", "1"}, {"speed", "2"}, {"gustiness", "1.5"}});
    model.preset({"No air", "Leaves fall like stones."}, {{"enabled", "false"}});
  }

  std::size_t particles_wanted() const override { return count_; }
  void keep_particles(std::size_t count) override { flight_.resize(std::max<std::size_t>(count, 1)); }

  void restart() override {
    wind_.start_over(flight_.cloud().seed());
    wind_.set_puff_m_s(0);
    flight_.start_over();
    settings_changed();
    sock_.follow(wind_, INFINITY);
  }

  void settings_changed() override {
    wind_.set_direction(direction_);
    wind_.set_mean_speed_m_s(speed_m_s_);
    wind_.set_gustiness_m_s(gustiness_m_s_);
    wind_.set_turbulence(turbulence_);
    wind_.set_enabled(enabled_);
    read_tracer();
  }

  void set_keys(const Keys& keys) override {
    wind_.set_puff_m_s(keys.down[0] ? 5 : 0);
    read_tracer();
  }

  void step(double dt_s) override {
    wind_.advance(dt_s);
    flight_.catch_up(wind_, leaf_);
    sock_.follow(wind_, dt_s);
    read_tracer();
  }

 private:
  void declare_wind(Settings& settings) {
    const auto add = [&](protocol::Setting setting, auto& field) {
      setting.group = "Wind";
      settings.add(std::move(setting), field);
    };
    add({.name = "enabled",
         .label = "Air",
         .help = "When false, the air exerts no force at all.",
         .in_picture = true},
        enabled_);
    add({.name = "speed",
         .label = "Speed",
         .unit = "m/s",
         .help = "The mean speed.",
         .max = 40,
         .in_picture = true},
        speed_m_s_);
    add({.name = "gustiness",
         .label = "Gustiness",
         .unit = "m/s",
         .help = "The most that a gust adds or takes away. It counts up to the mean speed.",
         .max = 20,
         .in_picture = true},
        gustiness_m_s_);
    add({.name = "turbulence",
         .label = "Turbulence",
         .help = "How far the direction wanders at each leaf.",
         .max = 2},
        turbulence_);
    for (int axis = 0; axis < 3; ++axis) {
      add({.name = std::string("direction_") + "xyz"[axis],
           .label = std::string("Toward ") + "xyz"[axis],
           .help = "A part of the direction, whose length does not matter. All three at 0 is still air.",
           .min = -10,
           .max = 10,
           .in_picture = true},
          direction_[axis]);
    }
  }

  void describe_tracer(SceneModel& model) {
    constexpr std::uint32_t colour = 0x4FD8FF;
    const auto jump = model.jump_counter(tracer_life_);
    std::array<protocol::Quantity, 3> at;
    std::array<protocol::Quantity, 3> force;
    for (int axis = 0; axis < 3; ++axis) {
      const auto speed = std::string("v") + "xyz"[axis];
      at[axis] = model.moving(
          {.lowest = axis == 1 ? std::optional<protocol::Quantity>(0) : std::nullopt, .jump = jump},
          [this, axis] { return flight_.tracer().position_m(0)[axis]; },
          {.name = "tracer_" + speed + "_m_s", .label = speed, .unit = "m/s", .group = "Tracer"},
          [this, axis] { return flight_.tracer().velocity_m_s(0)[axis]; });
      force[axis] =
          model.reveals(model.channel({.jump = jump}, [this, axis] { return force_n_[axis]; }), in_force);
    }
    const auto whole_force = model.channel(
        {.name = "tracer_force_N", .label = "Air's force", .unit = "N", .group = "Tracer", .jump = jump},
        [this] { return glm::length(force_n_); });
    model.reveals(whole_force, in_force);
    const auto per_newton = model.reveals(model.measure([this] { return 1.6 / usual_force_n(); }), in_force);
    const auto tracer = model.body(
        {.shape = Shape::sphere, .at = {.offset = {at[0], at[1], at[2]}}, .size = {0.22}, .colour = colour});
    model.description.trails.push_back({.of = {tracer}, .seconds = 2.5F, .colour = colour});
    model.description.arrows.push_back({.from = {tracer},
                                        .vector = {force[0], force[1], force[2]},
                                        .metres_per_unit = per_newton,
                                        .longest_m = 4,
                                        .unit = "N",
                                        .colour = colour,
                                        .label = "drag"});
    describe_forces(model, tracer, per_newton);
    describe_velocity(model, {.from = {tracer},
                              .vector = {model.rate_of(at[0]), model.rate_of(at[1]), model.rate_of(at[2])},
                              .metres_per_unit = 0.4F});
  }

  void describe_forces(SceneModel& model, protocol::Index tracer, protocol::Quantity per_newton) {
    const auto add = [&](ForceKind kind, const protocol::Point& vector) {
      describe_force(model, kind, {.from = {tracer}, .vector = vector, .metres_per_unit = per_newton});
    };
    const auto part_of = [&](const glm::dvec3& force, int axis) {
      return model.reveals(model.measure([&force, axis, is_net = &force == &net_n_] {
        return is_net || force.y != 0 ? std::optional(force[axis]) : std::nullopt;
      }),
                           in_force);
    };
    describe_weight(model, {tracer}, "mass", per_newton);
    add(ForceKind::normal, {0, part_of(floor_n_, 1), 0});
    add(ForceKind::friction, {part_of(floor_n_, 0), 0, part_of(floor_n_, 2)});
    add(ForceKind::net, {part_of(net_n_, 0), part_of(net_n_, 1), part_of(net_n_, 2)});
  }

  // The floor bears what presses a leaf on to it. Its friction is against the sliding, or holds a leaf that
  // is still.
  glm::dvec3 floor_force_n(const glm::dvec3& others_n) const {
    if (flight_.tracer().position_m(0).y > 0 || others_n.y >= 0) return glm::dvec3(0);
    const glm::dvec3 level(1, 0, 1);
    const auto sliding_m_s = level * glm::dvec3(flight_.tracer().velocity_m_s(0));
    const double most_n = physics::leaf_friction * -others_n.y;
    const auto against =
        sliding_m_s != glm::dvec3(0) ? most_n * glm::normalize(sliding_m_s) : level * others_n;
    return glm::dvec3(0, -others_n.y, 0) -
           (glm::length(against) > most_n ? most_n * glm::normalize(against) : against);
  }

  // Under drag the air comes to bear the leaf's weight, and little more.
  double usual_force_n() const {
    const double push_n = physics::half_air_density * physics::squared(speed_m_s_) * leaf_.area_m2;
    return std::max(leaf_.mass_kg * std::max(leaf_.gravity_m_s2, 2.0),
                    leaf_.model == AirModel::pressure ? push_n : 0);
  }

  // At its true size a leaf would be two pixels. Many are drawn smaller, so that they do not hide the rest.
  double drawn_length_m(double area_m2) const {
    return 0.34 * std::cbrt(area_m2 / 0.003) * std::pow(std::max(count_ / 2000.0, 1.0), -0.3);
  }

  void read_tracer() {
    force_n_ = wind_.force_on_tracer_n(flight_.tracer(), leaf_);
    net_n_ = force_n_ - glm::dvec3(0, leaf_.mass_kg * leaf_.gravity_m_s2, 0);
    floor_n_ = floor_force_n(net_n_);
    net_n_ += floor_n_;
    tracer_life_ = static_cast<std::uint8_t>(flight_.tracer().lives()[0]);
  }

  bool enabled_ = true;
  double speed_m_s_ = 5;
  double gustiness_m_s_ = 2;
  double turbulence_ = 0.3;
  glm::dvec3 direction_{1, 0, 0};
  int count_ = 2000;
  physics::LeafProperties leaf_;

  physics::Wind wind_;
  physics::LeafFlight flight_;
  Windsock sock_;
  glm::dvec3 force_n_{0};
  /// Its y is the normal force, and the rest is friction.
  glm::dvec3 floor_n_{0};
  glm::dvec3 net_n_{0};
  std::uint8_t tracer_life_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_wind() { return std::make_unique<WindScene>(); }

}  // namespace physroom::scenes
