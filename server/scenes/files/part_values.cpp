#include "server/scenes/files/part_values.hpp"

#include <algorithm>

#include "server/toml/mistake.hpp"

namespace physroom::scene_files {

using mechanics::Vec2;

void PartValues::refuse(std::string_view key, std::string_view cause) const {
  const auto subject =
      part.format != nullptr ? fmt::format("the {} {}", part.format->name, part.name) : "the scene";
  throw toml_reading::Mistake{has(key) ? field(key).line : part.line, fmt::format("{} {}", subject, cause),
                              has(key) ? field(key).column : part.column};
}

double PartValues::finite(const Formula& formula, std::string_view key) const {
  constexpr double largest = 1e50;  // so that no product of a few overflows
  const double value = formula.value([this](int input) {
    const auto& symbol = file_.symbols[input];
    return symbol.kind == Symbol::Kind::setting ? built_.settings[symbol.index] : built_.system.gravity;
  });
  if (!(std::abs(value) <= largest))
    refuse(key, fmt::format("has {} in `{}`: use a number from -{} to {}", value, key, largest, largest));
  return value;
}

const KeyFormat& PartValues::format_of(std::string_view key) const {
  return part.format != nullptr ? (*part.format)[key] : top_format()[key];
}

double PartValues::number(std::string_view key, double otherwise) const {
  using enum KeyFormat::Bound;
  if (!has(key)) return otherwise;
  const double value = finite(field(key).number, key);
  const auto bound = format_of(key).bound;
  if (bound == above_zero && value < 1e-50)
    refuse(key, fmt::format("has a {} of {}: it must be above 0", key, value));
  if (bound == at_least_zero && value < 0)
    refuse(key, fmt::format("has a {} of {}: it cannot be negative", key, value));
  if (bound == zero_to_one && (value < 0 || value > 1))
    refuse(key, fmt::format("has a {} of {}: use 0 to 1", key, value));
  return value;
}

Vec2 PartValues::place_of(const PointEntry& point, std::string_view key) const {
  return point.at ? Vec2(finite((*point.at)[0], key), finite((*point.at)[1], key)) : Vec2(0);
}

Vec2 PartValues::vector(std::string_view key, Vec2 otherwise) const {
  return has(key) ? place_of(field(key).points[0], key) : otherwise;
}

std::vector<Vec2> PartValues::vectors(std::string_view key) const {
  std::vector<Vec2> places;
  for (const auto& point : field(key).points) places.push_back(place_of(point, key));
  return places;
}

const PartEntry& PartValues::named(std::string_view key, std::size_t place) const {
  return file_.parts[field(key).points[place].part.value_or(0)];
}

mechanics::Anchor PartValues::anchor(std::string_view key, std::size_t place) const {
  const auto& point = field(key).points[place];
  const int body = point.part ? named(key, place).index : mechanics::world;
  return point.at ? anchor_at(body, place_of(point, key)) : mechanics::Anchor{body};
}

mechanics::Anchor PartValues::anchor_at(int body, Vec2 place) const {
  if (body == mechanics::world) return {body, place};
  const auto& own = built_.system.bodies[body];
  return {body, mechanics::turned(place - own.at, -own.angle), own.kind != mechanics::Body::Kind::cart};
}

mechanics::Material PartValues::material(mechanics::Material usual) const {
  usual.friction = number("friction", usual.friction);
  usual.static_friction = number("static_friction", has("friction") ? usual.friction : usual.static_friction);
  usual.restitution = number("restitution", usual.restitution);
  if (usual.static_friction < usual.friction)
    refuse("static_friction",
           fmt::format("has a static_friction of {}, which is less than its friction of {}",
                       usual.static_friction, usual.friction));
  return usual;
}

}  // namespace physroom::scene_files
