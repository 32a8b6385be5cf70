// Balls, carts, beams and wheels.

#include "server/physics/angles.hpp"
#include "server/scenes/apparatus/colours.hpp"
#include "server/scenes/apparatus/drawing.hpp"
#include "server/scenes/files/part_values.hpp"

namespace physroom::scene_files {
namespace {

using physics::degrees;
using protocol::Quantity;
using protocol::Shape;
namespace paint = scenes::paint;

constexpr std::uint32_t dark = 0x2B3648;
constexpr std::uint32_t pale = 0xE8EEF8;

/// Whether anything could make this ball turn.
bool can_turn(const PartEntry& ball, const SceneFile& file) {
  const auto names_it = [&](const PointEntry& point) {
    return point.part && &file.parts[*point.part] == &ball;
  };
  return ball.find("spin") != nullptr || std::ranges::any_of(file.parts, [&](const PartEntry& part) {
           const auto has = [&](std::string_view key) { return part.find(key) != nullptr; };
           const bool twists = has("friction") || has("static_friction") || has("sticks") || has("torque") ||
                               part.format->type == PartType::pin;
           if (part.format->type == PartType::surface) return twists;
           return std::ranges::any_of(part.fields, [&](const auto& field) {
             return std::ranges::any_of(field.second.points, [&](const PointEntry& point) {
               return names_it(point) && (twists || point.at);
             });
           });
         });
}

class BodyDrawer {
 public:
  BodyDrawer(const Drawing& drawing, const PartEntry& part, std::uint32_t colour)
      : drawing_(drawing),
        model_(drawing.model),
        part_(part),
        index_(part.index),
        body_(drawing.run.system().bodies[part.index]),
        is_detailed_(std::cmp_less(part.index, drawing.detailed)),
        drawn_{.part = &part, .colour = colour} {}

  DrawnBody draw() {
    const auto type = part_.format->type;
    const auto centre = follow_centre();
    if (type == PartType::cart) draw_cart(centre);
    if (type == PartType::ball) draw_ball(centre);
    if (type == PartType::beam) draw_beam(centre);
    if (type == PartType::wheel) draw_wheel(centre);
    draw_trail();
    if (const auto label = part_.word("label"); !label.empty() && part_.code("seat") == 0) {
      const auto below = model_.body({.at = {drawn_.frame}});
      model_.description.labels.push_back(
          {.at = {below, {0, drawn_.reach * -1.3, 0}}, .text = label, .colour = drawn_.colour});
    }
    return drawn_;
  }

 private:
  protocol::Anchor follow_centre() {
    const auto& run = drawing_.run;
    if (part_.format->type == PartType::wheel && body_.is_pinned) return {.offset = drawing_.point(body_.at)};
    if (std::ranges::any_of(run.built().launchers, [](const Launcher& each) { return each.key.has_value(); }))
      jump_ = model_.jump_counter(run.jumps(index_));
    // Students are not told a velocity that would give away a hidden setting, so then it cannot shape their
    // curves.
    const auto secrets = drawing_.names_of(drawing_.restatements.of(Property::vx, part_));
    const auto along = [&](int axis, Quantity& velocity) {
      const auto place = model_.channel(
          {.jump = jump_}, [&run, index = index_, axis] { return run.state().place(index)[axis]; });
      velocity =
          model_.reveals(model_.channel({.jump = jump_},
                                        [&run, index = index_, axis] {
                                          const double speed = run.state().velocity(index)[axis];
                                          return std::abs(speed) > run.tolerances().resting() ? speed : 0;
                                        }),
                         secrets);
      if (!model_.hides_any(secrets)) model_.description.channels[place.channel].rate = velocity.channel;
      return place;
    };
    return {.offset = {along(0, drawn_.velocity.x), along(1, drawn_.velocity.y), 0}};
  }

  Quantity follow_angle() const {
    return model_.channel(
        {.jump = jump_}, [&run = drawing_.run, index = index_] { return degrees(run.state().angle(index)); });
  }

  /// A ruler snaps to spheres, so the frame is a small one inside the body.
  void add_frame(const protocol::Anchor& centre, Quantity angle_deg, Quantity radius) {
    drawn_.carrier = drawn_.frame = drawing_.add_turned(
        {.shape = Shape::sphere, .at = centre, .size = {radius}, .colour = drawn_.colour}, angle_deg);
  }

  void add_part(Shape shape, const protocol::Point& offset, const protocol::Point& size,
                std::uint32_t colour) const {
    model_.body({.shape = shape,
                 .at = {drawn_.frame, offset},
                 .turns_with_parent = true,
                 .size = size,
                 .colour = colour});
  }

  void draw_ball(const protocol::Anchor& centre) {
    const auto look = part_.word("look", "ball");
    const bool turns = can_turn(part_, drawing_.file);
    // A body that would be too small to see keeps a least size on the screen.
    const double least = look == "star" ? 0.07 : look == "planet" || look == "satellite" ? 0.03 : 0.014;
    const bool is_tiny = drawing_.layout.constant(body_.radius < least * drawing_.preview.size ? 1 : 0) != 0;
    const auto true_radius = drawing_.number(is_tiny ? 0 : body_.radius);
    const auto radius = drawn_.reach = is_tiny ? drawing_.view.size * least : true_radius;
    const bool is_round = look == "ball" || look == "planet" || look == "star" || !is_detailed_;
    add_frame(centre, turns ? follow_angle() : 0, is_round ? radius : radius * 0.08);
    if (!is_detailed_) return;

    const auto colour = drawn_.colour;
    if (look == "ball" && turns) add_part(Shape::disc, {}, {radius * 1.01, radius * 0.24}, pale);
    if (look == "weight") {
      add_part(Shape::disc, {0, radius * -0.2, 0}, {radius * 0.85, radius * 1.6}, colour);
      add_part(Shape::disc, {0, radius * 0.8, 0}, {radius * 0.3, radius * 0.4}, paint::steel);
    } else if (look == "puck" || look == "disc") {
      drawing_.add_disc({drawn_.frame}, radius, radius * 0.4, colour);
      if (look == "puck") drawing_.add_disc({drawn_.frame}, radius * 0.45, radius * 0.5, pale);
      if (turns) add_part(Shape::box, {}, {radius * 0.95, radius * 0.08, radius * 0.23}, pale);
    } else if (look == "hoop") {
      drawing_.add_ring(drawn_.frame, radius * 0.9, radius * 0.1, colour);
      add_part(Shape::box, {}, {radius * 0.9, radius * 0.03, radius * 0.03}, pale);
    } else if (look == "satellite") {
      add_part(Shape::box, {}, {radius * 0.6, radius * 0.6, radius * 0.6}, colour);
      add_part(Shape::box, {}, {radius * 1.7, radius * 0.3, radius * 0.05}, pale);
    }
  }

  void draw_cart(const protocol::Anchor& centre) {
    const auto& run = drawing_.run;
    const auto& curve = run.system().tracks[body_.track].curve;
    const double offset = rail_offset(drawing_, body_.track);
    const double drop = std::abs(offset);
    const double upright = offset < 0 ? 0 : 180;
    const auto heading_deg = [](mechanics::Vec2 tangent) {
      return degrees(std::atan2(tangent.y, tangent.x));
    };
    // A heading that passes from 180° to -180° would be blended the long way round, so it is kept near the
    // last.
    const auto follow_heading = [&run, index = index_, heading_deg, last = std::make_shared<double>()] {
      const auto& track = run.system().tracks[run.system().bodies[index].track];
      return *last +=
             std::remainder(heading_deg(track.curve.at(run.state().angle(index)).tangent) - *last, 360);
    };
    const auto heading = curve.pieces() == 1
                             ? drawing_.number(heading_deg(curve.at(0).tangent) + upright)
                             : model_.measure(follow_heading) + drawing_.layout.constant(upright);
    const auto half = drawn_.reach = drawing_.number(body_.length / 2);
    const auto height = drawing_.number(drop);
    const bool has_wheels = part_.word("look", "cart") == "cart" && is_detailed_;
    const auto upright_frame = model_.body({.at = centre});
    add_frame({upright_frame}, heading, height * 0.05);
    drawn_.carrier = upright_frame;
    add_part(Shape::box, {}, {half, has_wheels ? height * 0.5 : height, height * 0.6}, drawn_.colour);
    if (!has_wheels) return;

    const double wheel = std::min(0.44 * drop, 0.2 * body_.length);
    const auto radius = drawing_.number(wheel);
    const auto axle_y = drawing_.number(wheel - drop);
    const auto rolled = model_.measure([&run, index = index_] {
      return run.system().tracks[run.system().bodies[index].track].curve.distance_at(
          run.state().angle(index));
    });
    const double degrees_per_m = drawing_.layout.constant(std::copysign(degrees(1 / wheel), offset));
    for (const double end : {-0.58, 0.58}) {
      const protocol::Anchor axle{drawn_.frame, {half * end, axle_y, height * 0.7}};
      drawing_.add_disc(axle, radius, radius * 0.4, pale);
      drawing_.add_turned({.shape = Shape::box,
                           .at = axle,
                           .size = {radius * 0.8, radius * 0.16, radius * 0.25},
                           .colour = dark},
                          rolled * degrees_per_m);
    }
  }

  void draw_beam(const protocol::Anchor& centre) {
    const auto radius = drawn_.reach = drawing_.number(std::max(body_.radius, 0.008 * drawing_.preview.size));
    add_frame(centre, follow_angle(), radius * 0.5);
    add_part(Shape::box, {}, {drawing_.number(body_.length / 2 + body_.radius / 2), radius, radius},
             drawn_.colour);
  }

  // Its rim stands a little proud of a rope, which so seems to run in a groove.
  void draw_wheel(const protocol::Anchor& centre) {
    const double size = drawing_.preview.size;
    const auto radius = drawn_.reach = drawing_.number(body_.radius + 0.008 * size);
    add_frame(centre, follow_angle(), radius * 0.05);
    drawing_.add_disc({drawn_.frame}, radius, 0.024 * size, drawn_.colour);
    if (!is_detailed_) return;
    add_part(Shape::box, {}, {radius * 0.85, radius * 0.09, 0.014 * size}, dark);
    add_part(Shape::box, {}, {radius * 0.09, radius * 0.85, 0.014 * size}, dark);
    drawing_.add_disc({drawn_.frame}, radius * 0.22, 0.032 * size, paint::steel);
  }

  void draw_trail() const {
    constexpr double usual_s = 4;
    const auto& built = drawing_.run.built();
    const auto look = part_.word("look");
    const bool has_one = look == "planet" || look == "satellite" ||
                         std::ranges::count(built.launchers, index_, &Launcher::ball) > 0;
    const double seconds =
        drawing_.layout.constant(PartValues(part_, drawing_.file, built)
                                     .number("trail", has_one ? usual_s * built.system.time_scale : 0));
    if (seconds > 0)
      model_.description.trails.push_back(
          {{drawn_.frame}, static_cast<float>(std::min(seconds, 1e30)), drawn_.colour, jump_});
  }

  const Drawing& drawing_;
  scenes::SceneModel& model_;
  const PartEntry& part_;
  int index_;
  const mechanics::Body& body_;
  bool is_detailed_;
  protocol::Index jump_ = protocol::no_index;
  DrawnBody drawn_;
};

}  // namespace

void draw_bodies(Drawing& drawing) {
  for (const auto& part : drawing.file.parts) {
    if (is_body(part.format->type))
      drawing.bodies.push_back(BodyDrawer(drawing, part, colour_of_body(part, drawing.file)).draw());
  }
}

}  // namespace physroom::scene_files
