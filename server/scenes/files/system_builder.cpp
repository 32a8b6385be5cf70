#include "server/scenes/files/system_builder.hpp"

#include <ranges>

#include "common/scene_keys.hpp"
#include "server/physics/mechanics/simulation.hpp"
#include "server/scenes/files/dependencies.hpp"
#include "server/scenes/files/rope_builder.hpp"
#include "server/toml/mistake.hpp"

namespace physroom::scene_files {
namespace {

using mechanics::Body;
using mechanics::Part;
using mechanics::System;
using mechanics::Vec2;

/// The points of a line, or none for a circle.
std::vector<Vec2> outline_of(const PartValues& values) {
  const bool is_circle = values.has("centre") && values.has("radius");
  const bool is_straight = values.has("from") && values.has("to");
  const auto given = std::ranges::count_if(std::array{"centre", "radius", "from", "to", "through"},
                                           [&](auto key) { return values.has(key); });
  if (given != (values.has("through") ? 1 : 2) || !(is_circle || is_straight || values.has("through"))) {
    values.refuse({}, values.part.format->type == PartType::track
                          ? "needs `from` and `to`, or `centre` and `radius`, or `through`"
                          : "needs `through`, or `centre` and `radius`");
  }
  if (is_circle) return {};
  auto points =
      is_straight ? std::vector{values.vector("from"), values.vector("to")} : values.vectors("through");
  const auto are_at_one_place = [](Vec2 first, Vec2 second) { return glm::distance(first, second) < 1e-9; };
  if (std::ranges::adjacent_find(points, are_at_one_place) != points.end())
    values.refuse("through", "has two points in a row at one place");
  return points;
}

void add_outline(const PartValues& values, System& system) {
  const auto points = outline_of(values);
  const auto [centre, radius] = std::pair(values.vector("centre"), values.number("radius"));
  if (values.part.format->type == PartType::surface) {
    system.surfaces.push_back({values.part.name, points, centre, radius, values.material({})});
  } else {
    system.tracks.push_back(
        {values.part.name,
         points.empty() ? mechanics::Curve::circle(centre, radius) : mechanics::Curve::through(points),
         values.material({})});
  }
}

Body build_cart(const PartValues& values, const System& system) {
  Body cart{.name = values.part.name,
            .kind = Body::Kind::cart,
            .mass = values.number("mass"),
            .length = values.number("length")};
  cart.track = values.named("on").index;
  const auto& curve = system.tracks[cart.track].curve;
  cart.distance = values.number("at", curve.is_closed() ? 0 : cart.length / 2);
  cart.speed = values.number("speed");
  cart.parameter = curve.parameter_at(cart.distance);
  cart.at = curve.at(cart.parameter).point;
  return cart;
}

Body build_body(const PartValues& values, const System& system) {
  const auto type = values.part.format->type;
  if (type == PartType::cart) return build_cart(values, system);
  Body body{.name = values.part.name,
            .mass = values.number("mass"),
            .radius = values.number("radius"),
            .at = values.vector("at"),
            .velocity = values.vector("velocity"),
            .spin = values.number("spin")};
  double inertia_per_kg = 0.4 * body.radius * body.radius;
  if (type == PartType::beam) {
    const Vec2 along = values.vector("to") - values.vector("from");
    body.kind = Body::Kind::beam;
    body.at = values.vector("from") + along / 2.0;
    body.length = glm::length(along);
    body.angle = std::atan2(along.y, along.x);
    inertia_per_kg = body.length * body.length / 12;
    if (body.length < 1e-9) values.refuse("to", "has no length");
  } else if (type == PartType::wheel) {
    body.kind = Body::Kind::wheel;
    body.is_pinned = values.flag("pinned");
    inertia_per_kg = body.radius * body.radius / 2;
    if (body.is_pinned && body.velocity != Vec2(0))
      values.refuse("velocity", "cannot move, as it is pinned: add pinned = false");
  }
  body.inertia = values.number("inertia", body.mass * inertia_per_kg);
  return body;
}

/// A part that can touch another.
std::optional<Part> touching_part(const PartEntry& entry) {
  const auto type = entry.format->type;
  if (type != PartType::track && type != PartType::surface && !is_body(type)) return std::nullopt;
  return Part{is_body(type)             ? Part::Kind::body
              : type == PartType::track ? Part::Kind::track
                                        : Part::Kind::surface,
              entry.index};
}

void add_contact(const PartValues& values, System& system) {
  const auto [first, second] =
      std::minmax({&values.named("between", 0), &values.named("between", 1)},
                  [](const auto* a, const auto* b) { return a->format->type < b->format->type; });
  const auto other = second->format->type;
  const auto track_of = [&](const PartEntry* each) {
    return each->format->type == PartType::cart ? system.bodies[each->index].track : each->index;
  };
  const bool can_touch =
      first->format->type == PartType::ball
          ? other == PartType::ball || other == PartType::beam || other == PartType::surface
          : first->format->type == PartType::cart && (other == PartType::cart || other == PartType::track) &&
                track_of(first) == track_of(second);
  if (&values.named("between", 0) == &values.named("between", 1) || !can_touch)
    values.refuse("between",
                  "is between parts that cannot touch: balls touch balls, beams and surfaces, and carts "
                  "touch their track and its carts");
  const std::pair<Part, Part> pair =
      std::minmax({touching_part(*first).value_or(Part()), touching_part(*second).value_or(Part())});
  auto material = values.material(system.usual_material(pair.first, pair.second));
  material.sticks = values.flag("sticks");
  if (!system.materials.emplace(pair, material).second)
    values.refuse("between", "is between the same parts as an earlier one");
}

void add_link(const PartValues& values, System& system) {
  const auto [from, to] = std::pair(values.anchor("from"), values.anchor("to"));
  const auto start = system.start();
  const double length = glm::distance(start.point(from).place, start.point(to).place);
  if (from.body == to.body)
    values.refuse("to",
                  from.body == mechanics::world ? "has neither end on a body" : "has both ends on one body");
  if (values.part.format->type == PartType::rod) {
    if (length < 1e-9) values.refuse("to", "has no length: use a pin");
    return system.rods.push_back({from, to});
  }
  using Acts = mechanics::Spring::Acts;
  const auto acts = !values.has("only")                   ? Acts::both_ways
                    : values.field("only").word == "push" ? Acts::only_pushing
                                                          : Acts::only_pulling;
  system.springs.push_back({from, to, values.number("stiffness"), values.number("length", length),
                            values.number("damping"), acts});
}

void add_pin(const PartValues& values, System& system) {
  const int body = values.named("body").index;
  const int other = values.has("to") ? values.named("to").index : mechanics::world;
  if (body == other) values.refuse("to", "joins a body to itself");
  const Vec2 at = values.vector("at", system.bodies[body].at);
  system.pins.push_back({values.anchor_at(body, at), values.anchor_at(other, at)});
}

std::optional<int> key_of(const PartValues& values) {
  const double key = values.number("key", 1);
  if (key != std::floor(key) || key < 1 || key > key_count)
    values.refuse("key", fmt::format("has the key {}: use 1 to {}", key, key_count));
  return values.has("key") ? std::optional(static_cast<int>(key) - 1) : std::nullopt;
}

void add_force(const PartValues& values, Built& built) {
  const auto on = values.anchor("on");
  if (on.body == mechanics::world) values.refuse("on", "must be on a body");
  built.system.forces.push_back({on});
  built.keys.push_back(key_of(values));
}

bool is_tied(int body, const System& system) {
  const auto is_on = [&](const auto&... anchors) { return ((anchors.body == body) || ...); };
  return std::ranges::any_of(system.rods, [&](const auto& rod) { return is_on(rod.from, rod.to); }) ||
         std::ranges::any_of(system.pins, [&](const auto& pin) { return is_on(pin.first, pin.second); }) ||
         std::ranges::any_of(system.ropes, [&](const auto& rope) {
           return is_on(rope.path[0].anchor, rope.path.back().anchor);
         });
}

void add_launcher(const PartValues& values, Built& built) {
  const auto& entry = values.named("body");
  if (entry.format->type != PartType::ball || entry.find("velocity") != nullptr)
    values.refuse("body", "needs a ball that has no `velocity` of its own");
  if (std::ranges::count(built.launchers, entry.index, &Launcher::ball) > 0)
    values.refuse("body", "has the same ball as an earlier one");
  const auto& launcher = built.launchers.emplace_back(
      Launcher{entry.index, values.number("speed"), values.number("angle"), key_of(values)});
  if (std::abs(launcher.angle) > 7)
    values.refuse(
        "angle",
        fmt::format("has an angle of {0} radians: for degrees, write \"{0}°\", or give its setting that unit",
                    launcher.angle));
  if (launcher.key && is_tied(entry.index, built.system))
    values.refuse("key", "cannot take back a ball that has a rod, a rope or a pin: leave out `key`");
  auto& ball = built.system.bodies[entry.index];
  ball.is_pinned = launcher.key.has_value();
  if (!launcher.key) ball.velocity = launcher.velocity();
}

Gate build_gate(const PartValues& values, const System& system) {
  if (values.has("on") != values.field("at").points.empty())
    values.refuse("at",
                  "needs `at = [x, y]` for balls, or for carts `on` a track and `at` a distance along it");
  if (!values.has("on")) return {.at = values.vector("at")};
  const int track = values.named("on").index;
  const auto& curve = system.tracks[track].curve;
  const double distance = values.number("at");
  if (!curve.is_closed() && (distance < 0 || distance > curve.length()))
    values.refuse("at", fmt::format("is off its track, which is {:.6g} m long", curve.length()));
  return {track, distance, curve.at(curve.parameter_at(distance)).point};
}

void add_part(const PartValues& values, Built& built) {
  auto& system = built.system;
  for (const auto& [key, is_met, cause] : values.part.conditions) {
    if (values.finite(is_met, key) == 0) values.refuse(key, cause);
  }
  switch (values.part.format->type) {
    case PartType::ball:
    case PartType::cart:
    case PartType::beam:
    case PartType::wheel: return system.bodies.push_back(build_body(values, system));
    case PartType::track:
    case PartType::surface: return add_outline(values, system);
    case PartType::contact: return add_contact(values, system);
    case PartType::pin: return add_pin(values, system);
    case PartType::rod:
    case PartType::spring: return add_link(values, system);
    case PartType::rope: return system.ropes.push_back(build_rope(values, system));
    case PartType::drag:
      return system.drags.push_back(
          {values.named("on").index, values.number("linear"), values.number("quadratic")});
    case PartType::force: return add_force(values, built);
    case PartType::launcher: return add_launcher(values, built);
    case PartType::gate: return built.gates.push_back(build_gate(values, system));
  }
}

void check_overlap(const SceneFile& file, const Built& built) {
  if (const auto contacts = count_contacts(built.system); contacts > max_contacts) {
    const auto last = std::ranges::find(file.parts | std::views::reverse, PartType::ball,
                                        [](const auto& part) { return part.format->type; });
    throw toml_reading::Mistake{
        last->line,
        fmt::format(
            "the balls could touch each other, the beams and the surfaces' pieces in {} ways, and the "
            "limit is {}: use fewer balls or fewer corners",
            contacts, max_contacts),
        last->column};
  }
  const auto overlap = find_overlap(built.system, built.system.start());
  if (!overlap) return;
  const auto [part, other] = *overlap;
  const auto entry = std::ranges::find(file.parts, built.system.name_of(part), &PartEntry::name);
  PartValues(*entry, file, built)
      .refuse("at", (other.kind == Part::Kind::track ? "starts with its end beyond the end of "
                                                     : "starts inside ") +
                        built.system.name_of(other));
}

Built build_top(const SceneFile& file, std::span<const double> settings) {
  Built built;
  for (std::size_t i = 0; i < settings.size(); ++i)
    built.settings.push_back(settings[i] * file.settings[i].factor);
  auto& system = built.system;
  const PartValues top(file.top, file, built);
  system.gravity = top.number("gravity");
  system.attraction = top.number("attraction");
  system.restitution = top.number("restitution");
  system.time_scale = top.number("playback");
  if (system.restitution < 0 || system.restitution > 1)
    top.refuse("restitution", fmt::format("has a restitution of {}: use 0 to 1", system.restitution));
  if (system.time_scale < 1e-9 || system.time_scale > 1e15)
    top.refuse("playback", fmt::format("has a playback of {}: use 1e-9 to 1e15", system.time_scale));
  if (top.has("view")) {
    built.view = top.vectors("view");
    if (const auto size = glm::abs(built.view[1] - built.view[0]); std::min(size.x, size.y) < 1e-6)
      top.refuse("view", "has a view with no width or no height");
  }
  return built;
}

/// Carts need their tracks, the rest need the bodies, and a launcher must know what its ball is tied to.
std::vector<const PartEntry*> in_building_order(const SceneFile& file) {
  const auto stage_of = [](PartType type) {
    return type == PartType::track || type == PartType::surface ? 0
           : is_body(type)                                      ? 1
           : type != PartType::launcher                         ? 2
                                                                : 3;
  };
  std::vector<const PartEntry*> parts;
  for (int stage = 0; stage < 4; ++stage) {
    for (const auto& part : file.parts) {
      if (stage_of(part.format->type) == stage) parts.push_back(&part);
    }
  }
  return parts;
}

}  // namespace

int grip_end(const PartEntry& beam, const SceneFile& file) {
  return settings_in(beam, {"to"}, file).any() ? 1 : -1;
}

Vec2 grip_at_start(const SceneFile& file, std::span<const double> settings, const PartEntry& part) {
  auto built = build_top(file, settings);
  const PartValues values(part, file, built);
  const auto type = part.format->type;
  if (type == PartType::launcher) {
    const PartValues ball(values.named("body"), file, built);
    return ball.vector("at") + mechanics::turned({ball.number("radius"), 0}, values.number("angle"));
  }
  if (type == PartType::beam) return values.vector(grip_end(part, file) > 0 ? "to" : "from");
  for (const auto& each : file.parts) {
    if (type == PartType::cart && each.format->type == PartType::track)
      add_outline({each, file, built}, built.system);
  }
  return build_body(values, built.system).at;
}

Built build(const SceneFile& file, std::span<const double> settings) {
  auto built = build_top(file, settings);
  for (const auto* part : in_building_order(file)) add_part({*part, file, built}, built);
  check_overlap(file, built);
  return built;
}

Built build_what_can_be(const SceneFile& file, std::vector<bool>& is_built) {
  Built built;
  try {
    built = build_top(file, file.defaults());
  } catch (const toml_reading::Mistake& /*the parts need only the settings*/) {
    for (const auto& each : file.settings) built.settings.push_back(each.setting.initial * each.factor);
  }
  is_built.assign(file.parts.size(), false);
  for (const auto* part : in_building_order(file)) {
    const auto type = part->format->type;
    if (type == PartType::contact || type == PartType::launcher) continue;  // nothing is placed by them
    try {
      add_part({*part, file, built}, built);
      is_built[static_cast<std::size_t>(part - file.parts.data())] = true;
    } catch (const toml_reading::Mistake& /*a stand-in keeps the later parts at their places in the lists*/) {
      if (is_body(type)) built.system.bodies.emplace_back();
      if (type == PartType::track) built.system.tracks.push_back({{}, mechanics::Curve::circle({0, 0}, 1)});
      if (type == PartType::rope) built.system.ropes.emplace_back();
      if (type == PartType::gate) built.gates.emplace_back();
    }
  }
  return built;
}

}  // namespace physroom::scene_files
